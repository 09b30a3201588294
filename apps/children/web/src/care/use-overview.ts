import type { Overview } from '@hearth/children-contract';
import { pathQuery, useQuery } from '@hearth/web';
import { useChildPath } from '../child/current-children';

export const useOverview = () => useQuery(pathQuery<Overview>(`${useChildPath()}/overview`));
