import { startMailServer } from './mail-server';
import { startPortal } from './portal';
import { sourceOf } from './source-of';

/** A demo whose staff can sign in by its `provider`. */
export async function startPortalWithProvider() {
  const { startIdentityProvider } = await (globalThis.fromSource
    ? sourceOf(import.meta.dirname, 'identity-provider.ts')
    : import('./identity-provider'));
  const [provider, mail] = [await startIdentityProvider(), await startMailServer()];
  const portal = await startPortal({ settings: { ...provider.settings, SMTP_URL: mail.url } });
  provider.register(portal.url);
  async function stop() {
    await portal.stop();
    await mail.stop();
    provider.stop();
  }
  return { ...portal, provider, mail, stop };
}
