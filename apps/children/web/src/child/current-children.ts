import { children } from '@hearth/children-contract';
import { isFamily } from '@hearth/contracts';
import { readQuery, useCaller, useQuery } from '@hearth/web';
import { ownerPath, useOwner } from '@hearth/web/records';

export function useCurrentChildren() {
  const { homeId } = useOwner();
  return useQuery({
    ...readQuery('/api/children/providers/{providerId}/children', {
      path: { providerId: homeId ?? '' },
    }),
    enabled: homeId !== null,
  });
}

/** The chosen child's stay in the chosen home. */
export function useStay() {
  const { childId } = useOwner();
  return useCurrentChildren().data?.items.find(({ id }) => id === childId);
}

export function useRespiteOnly(): boolean {
  const stay = useStay();
  return isFamily(useCaller()) && stay?.kind === 'Respite';
}

/** Where the chosen child is read in the API. */
export const useChildPath = () => ownerPath(children, useOwner());
