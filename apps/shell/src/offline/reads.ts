import { can, type Caller } from '@hearth/contracts';
import { RECORD_VISITS } from '@hearth/forms-contract';
import type { Answer, OfflineRead } from '@hearth/web';

export const CONTEXT = '/api/forms/providers/{providerId}/context';

const hourly = { minutes: 60, readOnly: true };

const visits = (caller: Caller) => can(caller, RECORD_VISITS);

/** All that an own phone keeps, and last, all that a worker's device does. */
export const offlineReads = {
  // First, since it tells whether the rest may stay.
  [CONTEXT]: {
    minutes: 1,
    atOnce: true,
    placed: ({ children }: Answer<typeof CONTEXT>) =>
      children.flatMap(({ id, current }) => (current ? id : [])),
  },
  '/api/children/providers/{providerId}/doses': { minutes: 15, atOnce: true },
  '/api/children/providers/{providerId}/cards': { minutes: 15, readOnly: true },
  '/api/children/providers/{providerId}/agenda': { minutes: 60, atOnce: true },
  '/api/provider-records/providers/{providerId}/profile': { ...hourly, atOnce: true },
  '/api/providers/{providerId}/todos': { ...hourly, atOnce: true },

  '/api/lookups': hourly,
  '/api/forms/providers/{providerId}/offered-forms': { minutes: 15, readOnly: true },
  '/api/forms/rates': hourly,
  '/api/forms/providers/{providerId}/past-trips': hourly,
  '/api/portal': {
    ...hourly,
    atOnce: true,
    keptBy: (caller: Caller) => caller.ownDevice || visits(caller),
  },
  '/api/forms/roster': { minutes: 5, readOnly: true, keptBy: visits },
} satisfies Partial<Record<keyof Operations, OfflineRead>>;
