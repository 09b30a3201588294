import { rescueAdmin } from '@hearth/gateway';
import type { Invocation } from '../platform/invocation';
import { openPortal } from '../platform/open-platform';

export async function resetAdmin(login: string | undefined, invocation: Invocation) {
  const { platform } = await openPortal(invocation);
  const { username, link } = await rescueAdmin(platform, login);
  invocation.print.log(
    `${username} is unlocked. Set a password within an hour with this one-time link:\n${link}`,
  );
}
