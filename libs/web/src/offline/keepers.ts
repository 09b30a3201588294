import type { Caller } from '@hearth/contracts';
import { domainAnswers, type OfflineRead } from '../domains/answers';

export const keeps = (caller: Caller, { keptBy }: OfflineRead) =>
  keptBy ? keptBy(caller) : caller.ownDevice === true;

/** Whether this person's device keeps anything to show with no signal. */
export const keepsCopy = (caller: Caller | null | undefined) =>
  Boolean(
    caller &&
    (caller.ownDevice ||
      Object.values(domainAnswers.offlineReads ?? {}).some((read) => keeps(caller, read))),
  );
