import { figureKinds, type FigureName, type FiguresQuery } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import { useUrlState, withSearch } from '@hearth/web';
import { useMonth } from '@hearth/web/records';

/** The month and the filters in the address. */
export function useAsked() {
  const { search } = useUrlState();
  const given = (name: string) => search.get(name) ?? undefined;
  const month = useMonth().first.slice(0, 7);
  const query = { month, team: given('team'), worker: given('worker'), county: given('county') };
  return {
    query,
    /** The reports under the same filters. */
    linkTo: (more: FiguresQuery & { figure?: FigureName } = {}) =>
      withSearch(accountPaths.reports, { ...query, ...more }),
  };
}

export const figurePath = (figure: FigureName, part: 'groups' | 'rows' | 'export') =>
  `/api/${figureKinds[figure].desk}/figures/${part}`;
