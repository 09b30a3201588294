import { watched } from './watched';

/** Whether the portal answered the last call in good time. */
export const signal = watched(true);

/** How long a person is kept waiting for the portal, where the device can do without it. */
export const PATIENCE_MS = 3000;

/** A call that hangs is given up, so that the next try can begin. */
export const GIVE_UP_MS = 30_000;

const RETRY_MS = 10_000;

/** Calls `send` now, when the signal returns, and every few seconds. Returns the way to stop. */
export function keepTrying(send: () => unknown): () => void {
  const timer = setInterval(send, RETRY_MS);
  window.addEventListener('online', send);
  send();
  return () => {
    clearInterval(timer);
    window.removeEventListener('online', send);
  };
}
