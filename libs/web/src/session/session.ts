import { can, type Caller, type Permission } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { answer, api, isRefusal } from '../api/client';
import { queryClient, SESSION_KEY } from '../api/query-client';
import { dropDraftsOfOthers, unsentPages } from './drafts';
import { hearOtherTabs, unsentInOtherTabs } from './other-tabs';
import { dropUnsent, unsentForms } from './unsent-forms';

const unlessSignedOut = (error: unknown) => (isRefusal(error, 401) ? null : Promise.reject(error));

const forgetReads = () =>
  queryClient.removeQueries({ predicate: ({ meta }) => !meta?.['impersonal'] });

/** Leaves nothing of an earlier person in this tab. */
export function beginSession(caller: Caller): Caller {
  dropDraftsOfOthers(caller.id);
  forgetReads();
  queryClient.setQueryData(SESSION_KEY, caller);
  return caller;
}

async function readSession(): Promise<Caller | null> {
  const caller = await answer(api.GET('/api/session')).catch(unlessSignedOut);
  // Someone else may have signed in from another tab.
  const known = queryClient.getQueryData<Caller | null>(SESSION_KEY);
  return caller && caller.id !== known?.id ? beginSession(caller) : caller;
}

/** Who is signed in, or null for a visitor. */
export const useSession = () =>
  useQuery({ queryKey: SESSION_KEY, queryFn: readSession, meta: { impersonal: true } });

const LOG_OUT = 'log out';

function forgetEverything(): void {
  sessionStorage.clear();
  window.location.replace('/');
}

/** Has this tab log out when another does, and know what is unsent in the others. */
export function followOtherTabs(): void {
  new BroadcastChannel(LOG_OUT).addEventListener('message', forgetEverything);
  hearOtherTabs(unsentPages);
}

export const unsentInAnyTab = () => [...unsentPages(), ...unsentInOtherTabs()];

/** Logs out, and leaves nothing of the person in this tab or any other. */
export async function endSession(everywhere = false): Promise<void> {
  const userId = queryClient.getQueryData<Caller | null>(SESSION_KEY)?.id;
  await answer(api.DELETE(everywhere ? '/api/account/devices' : '/api/session')).catch(
    unlessSignedOut,
  );
  if (userId) for (const { id } of unsentForms(userId)) dropUnsent(userId, id);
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
