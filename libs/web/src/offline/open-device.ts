import { UNSEEN_SIGN_IN_COOKIE, type Caller } from '@hearth/contracts';
import pTimeout from 'p-timeout';
import { actFor } from '../api/client';
import { queryClient, SESSION_KEY } from '../api/query-client';
import { PATIENCE_MS } from '../api/signal';
import { moveIn } from '../outbox/move-in';
import { followScreens } from '../outbox/on-screen';
import { followOutbox } from '../outbox/store';
import { cookieOf, dropCookie } from '../session/remembered';
import { copyIsFor } from './copy';
import { beginWithCopy } from './kept-reads';

/** However the page learns that a session has ended or is another's, the copy goes. */
function followSession(): void {
  queryClient.getQueryCache().subscribe((event) => {
    if (event.type !== 'updated' || event.action.type !== 'success') return;
    if (event.query.queryKey[0] !== SESSION_KEY[0]) return;
    const caller = event.query.state.data as Caller | null;
    actFor(caller?.id);
    void copyIsFor(caller);
  });
}

async function openCopy(withCopy: boolean) {
  if (!cookieOf(UNSEEN_SIGN_IN_COOKIE)) return withCopy && beginWithCopy();
  await copyIsFor(null);
  dropCookie(UNSEEN_SIGN_IN_COOKIE);
}

/** Takes up what this device has kept. The shell waits for it before it draws anything. */
export function openDevice(withCopy = false): Promise<unknown> {
  followSession();
  followScreens();
  const opening = Promise.all([followOutbox().then(moveIn), openCopy(withCopy)]);
  return pTimeout(opening, { milliseconds: PATIENCE_MS, message: false });
}
