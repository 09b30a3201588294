import { useMemo } from 'react';
import { isWrite, type HeldWrite } from './entries';
import { outbox } from './store';

/** A person's entries that have a call to make, or whose call has yet to be read back. */
export function useWrites(userId: string): HeldWrite[] {
  const entries = outbox.useValue();
  return useMemo(
    () => entries.filter(isWrite).filter((entry) => entry.userId === userId),
    [entries, userId],
  );
}

/** What a person has submitted of a kind, until the portal's own answers show it. Some may be `refused`. */
export function useWaiting(userId: string, kind: string): HeldWrite[] {
  const writes = useWrites(userId);
  return useMemo(
    () => writes.filter((entry) => entry.kind === kind && !entry.draft),
    [writes, kind],
  );
}

/** Whether anyone has submitted something on this device that the portal does not have. */
export const useAnythingWaiting = () =>
  outbox.useValue().some(({ request, sentAt }) => request && !sentAt);
