import type { Caller } from '@hearth/contracts';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { isRefusal, Refusal } from './client';

export const SESSION_KEY = ['session'];

/** A session that has ended sends the person to the login page, and from there back. */
function noticeSignOut(error: unknown) {
  const ended = isRefusal(error, 401) && Boolean(knownCaller());
  if (isRefusal(error, 401)) queryClient.setQueryData(SESSION_KEY, null);
  // Someone else may have signed in, their roles have changed, or two-step sign-in become compulsory.
  if (ended || isRefusal(error, 403)) void queryClient.invalidateQueries({ queryKey: SESSION_KEY });
}

export const mayPass = (error: unknown) =>
  error instanceof Refusal && (error.status === 0 || error.status >= 500);

/** Whether the same write may go through later, if need be after signing in again. */
export const mustWait = (error: unknown) =>
  mayPass(error) || [401, 408, 429].some((status) => isRefusal(error, status));

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, query) {
      noticeSignOut(error);
      // What has gone out of reach leaves the screen. After any other failure it stays.
      if (isRefusal(error, 403) || isRefusal(error, 404)) query.setState({ data: undefined });
    },
  }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // "always", so that without a signal a person sees an error and not an endless wait.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      staleTime: 5000,
      // By default a screen follows only what it has read, and `Loaded` may first look at an error after it has come.
      notifyOnChangeProps: 'all',
      retry: (failures, error) => failures < 1 && mayPass(error),
    },
    mutations: { networkMode: 'always' },
  },
});

/** Null for a visitor, and undefined until the page knows. */
export const knownCaller = (): Caller | null | undefined => queryClient.getQueryData(SESSION_KEY);

/** After a write: a change to one row can show in the profile, the to-dos and the queue as well. */
export const refreshAll = () => queryClient.invalidateQueries();
