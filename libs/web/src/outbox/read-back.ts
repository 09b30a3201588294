import type { Query } from '@tanstack/react-query';
import { mayPass, queryClient } from '../api/query-client';
import { signal } from '../api/signal';
import { fetchAhead, fromCopy } from '../offline/kept-reads';
import { isWrite, serviceOf } from './entries';
import { dropFiles } from './files';
import { amend, outbox } from './store';

/** Whether all that this device shows or keeps of a service has been read since a moment. */
async function catchUp(service: string, since: number): Promise<boolean> {
  const isBehind = (query: Query) =>
    String(query.queryKey[0]).startsWith(service) &&
    !query.isStatic() &&
    (query.state.dataUpdatedAt < since || fromCopy.get().includes(query.queryHash)) &&
    (!query.state.error || mayPass(query.state.error));
  const shown = { type: 'active', predicate: isBehind } as const;
  await queryClient.refetchQueries(shown, { cancelRefetch: false });
  if (queryClient.getQueryCache().findAll(shown).length > 0) return false;
  const isCopied = await fetchAhead((path, { readOnly }) =>
    path.startsWith(service) && !readOnly ? since : 0,
  );
  queryClient.removeQueries({
    predicate: (query) => query.getObserversCount() === 0 && isBehind(query),
  });
  return isCopied;
}

/** Lets go of what has been sent, but only once it has been read back: until then a given dose would look due again. */
export async function readBack(userId: string): Promise<void> {
  for (const entry of outbox.get().filter(isWrite)) {
    if (entry.userId !== userId || !entry.sentAt || !signal.get()) continue;
    if (await catchUp(serviceOf(entry.request.path), Math.min(entry.sentAt, Date.now())))
      await amend(entry, (now) => (now.sentAt ? null : now));
  }
  await dropFiles(userId);
}
