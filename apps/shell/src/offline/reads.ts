import type { Answer, OfflineRead } from '@hearth/web';

export const CONTEXT = '/api/forms/providers/{providerId}/context';

const hourly = { minutes: 60, readOnly: true };

/** All that an own phone keeps. */
export const offlineReads = {
  // First, since it tells whether the rest may stay.
  [CONTEXT]: {
    minutes: 1,
    placed: ({ children }: Answer<typeof CONTEXT>) =>
      children.flatMap(({ id, current }) => (current ? id : [])),
  },
  '/api/children/providers/{providerId}/doses': { minutes: 15 },
  '/api/children/providers/{providerId}/cards': { minutes: 15, readOnly: true },
  '/api/children/providers/{providerId}/agenda': { minutes: 60 },
  '/api/provider-records/providers/{providerId}/profile': hourly,
  '/api/providers/{providerId}/todos': hourly,
  '/api/portal': hourly,
  '/api/lookups': hourly,
  '/api/forms/providers/{providerId}/offered-forms': { minutes: 15, readOnly: true },
  '/api/forms/rates': hourly,
  '/api/forms/providers/{providerId}/past-trips': hourly,
} satisfies Partial<Record<keyof Operations, OfflineRead>>;
