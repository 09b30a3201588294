import { READ_CHILDREN } from '@hearth/contracts';
import { readQuery, useCan, useHomeId, useQuery } from '@hearth/web';

/** The children who are in the home, for those who may read of children. */
export const usePlaced = () =>
  useQuery({
    ...readQuery('/api/children/providers/{providerId}/children', {
      path: { providerId: useHomeId() },
    }),
    enabled: useCan(READ_CHILDREN),
  });
