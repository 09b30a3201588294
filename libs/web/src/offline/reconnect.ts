import type { Query } from '@tanstack/react-query';
import { api, isRefusal } from '../api/client';
import { knownCaller, queryClient, SESSION_KEY } from '../api/query-client';
import { keepTrying, signal } from '../api/signal';
import { sendWaiting } from '../outbox/sending';
import { notKept } from '../outbox/store';
import { copiedAt, lastsMsFor } from './copy';
import { keepsCopy } from './keepers';
import { fromCopy, noteSource } from './kept-reads';

const PROBE_MS = 9000;

const lacksAnswer = ({ queryKey, queryHash, state }: Query) =>
  fromCopy.get().includes(queryHash) ||
  isRefusal(state.error, 0) ||
  (queryKey[0] === SESSION_KEY[0] && state.error !== null);

/** Whether the screen shows what may no longer be kept: its days can run out while the page is open. */
async function hasOutlivedCopy(): Promise<boolean> {
  const caller = knownCaller();
  if (signal.get() || !caller || !keepsCopy(caller) || (await copiedAt()) !== null) return false;
  const readAt = queryClient.getQueryState(SESSION_KEY)?.dataUpdatedAt ?? 0;
  return fromCopy.get().length > 0 || Date.now() - readAt > lastsMsFor(caller);
}

async function goOn(): Promise<void> {
  if ((await hasOutlivedCopy()) && !notKept.get()) return window.location.reload();
  // Asked apart from the queries, whose messages would leave the screen at each try.
  if (!signal.get())
    await api.GET('/api/portal', { signal: AbortSignal.timeout(PROBE_MS) }).catch(() => undefined);
  if (!signal.get()) return;

  const caller = knownCaller();
  if (caller && !caller.pending) void sendWaiting(caller.id);
  void queryClient.invalidateQueries({ predicate: lacksAnswer }, { cancelRefetch: false });
  for (const key of fromCopy.get())
    if (!queryClient.getQueryCache().get(key)?.isActive()) noteSource(key, false);
}

/** Whenever there is a signal, sends what is waiting, and reads again what had no answer. */
export function reconnect(): void {
  window.addEventListener('offline', () => signal.set(false));
  keepTrying(goOn);
}
