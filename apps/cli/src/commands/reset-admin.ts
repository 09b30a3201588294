import { rescueAdmin } from '@hearth/gateway';
import type { Settings } from '@hearth/server';
import type { Cleanup } from '../platform/cleanup';
import { openPortal } from '../platform/open-platform';

export async function resetAdmin(login: string | undefined, settings: Settings, cleanup: Cleanup) {
  const { platform } = await openPortal(settings, cleanup);
  const { username, link } = await rescueAdmin(platform, login);
  console.log(
    `${username} is unlocked. Set a password within an hour with this one-time link:\n${link}`,
  );
}
