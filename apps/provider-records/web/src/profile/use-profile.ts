import { useHomeId, useRead } from '@hearth/web';

/** The home's name, its date today, and what is in force for it. */
export const useProfile = () =>
  useRead('/api/provider-records/providers/{providerId}/profile', {
    path: { providerId: useHomeId() },
  });
