import { can, type Caller, type Permission } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { answer, api, isRefusal } from '../api/client';
import { knownCaller, mayPass, queryClient, SESSION_KEY } from '../api/query-client';
import { PATIENCE_MS } from '../api/signal';
import { eraseCopy } from '../offline/copy';
import { keepsCopy } from '../offline/keepers';
import { orCopy } from '../offline/kept-reads';
import { dropVisitorsDrafts } from '../outbox/drafts';
import { dropFiles } from '../outbox/files';
import { dropAllOf } from '../outbox/store';

const unlessSignedOut = (error: unknown) => (isRefusal(error, 401) ? null : Promise.reject(error));

const forgetReads = () =>
  queryClient.removeQueries({ predicate: ({ meta }) => !meta?.['impersonal'] });

/** Leaves nothing of an earlier person in this tab. */
export function beginSession(caller: Caller): Caller {
  dropVisitorsDrafts();
  forgetReads();
  queryClient.setQueryData(SESSION_KEY, caller);
  return caller;
}

/** Set while a device that was logged out with no signal still has its session. */
const LEFT = 'logged out';

async function readSession(): Promise<Caller | null> {
  const caller = await answer(api.GET('/api/session')).catch(unlessSignedOut);
  // Someone else may have signed in from another tab.
  if (localStorage.getItem(LEFT) !== null) {
    if (caller) await answer(api.DELETE('/api/session')).catch(unlessSignedOut);
    localStorage.removeItem(LEFT);
  } else if (caller) return caller.id === knownCaller()?.id ? caller : beginSession(caller);
  // Also when this answer comes late, and the page has opened from the copy.
  if (knownCaller()) noteSignedOut();
  return null;
}

/** Who is signed in, or null for a visitor. */
export const useSession = () =>
  useQuery({
    queryKey: SESSION_KEY,
    queryFn: () => orCopy(SESSION_KEY, readSession),
    meta: { impersonal: true },
  });

const LOG_OUT = 'log out';

function forgetEverything(): void {
  sessionStorage.clear();
  window.location.replace('/');
}

/** Has this tab log out when another does. */
export function followOtherTabs(): void {
  new BroadcastChannel(LOG_OUT).addEventListener('message', forgetEverything);
}

/** Logs out, and leaves nothing of the person in this tab or any other. */
export async function endSession(everywhere = false): Promise<void> {
  const caller = knownCaller();
  const canWait = keepsCopy(caller) && !everywhere;
  const signal = canWait ? AbortSignal.timeout(PATIENCE_MS) : undefined;
  await answer(api.DELETE(everywhere ? '/api/account/devices' : '/api/session', { signal })).catch(
    (error: unknown) =>
      canWait && mayPass(error) ? localStorage.setItem(LEFT, '') : unlessSignedOut(error),
  );
  if (caller) await Promise.all([dropAllOf(caller.id), dropFiles(caller.id, true), eraseCopy()]);
  new BroadcastChannel(LOG_OUT).postMessage(null);
  forgetEverything();
}

/** After the server has ended the session by itself. */
export const noteSignedOut = () => queryClient.setQueryData(SESSION_KEY, null);

/** Logs out someone who did not ask for it. What they have not sent is kept, as when a session runs out. */
export async function leaveSession(): Promise<void> {
  await answer(api.DELETE('/api/session')).catch(unlessSignedOut);
  forgetReads();
  noteSignedOut();
}

export const CallerContext = createContext<Caller | null>(null);

/** The signed-in person, on a screen that the route table keeps visitors from. */
export function useCaller(): Caller {
  const caller = use(CallerContext);
  if (!caller) throw new Error('This screen needs a signed-in person');
  return caller;
}

export const useCan = (permission: Permission) => can(useCaller(), permission);
