import { BROWSE_CHILDREN } from '@hearth/contracts';
import { readQuery, useCan, useQuery } from '@hearth/web';

/** A family has no use for it, and does not ask. */
export const useChildReach = (id: string) =>
  useQuery({
    ...readQuery('/api/children/reach/{id}', { path: { id } }),
    enabled: useCan(BROWSE_CHILDREN),
  });
