import { agreementRoutes } from '@hearth/agreements-contract';
import { childRoutes } from '@hearth/children-contract';
import { contentRoutes } from '@hearth/content-management-contract';
import { formRoutes } from '@hearth/forms-contract';
import { accountRoutes } from '@hearth/gateway-contract';
import { homeRoutes } from '@hearth/provider-records-contract';

/** Paths match in any letter case. */
export const allRoutes = [
  accountRoutes,
  homeRoutes,
  childRoutes,
  formRoutes,
  agreementRoutes,
  contentRoutes,
].flatMap(({ all }) => all);

const byPath = new Map(allRoutes.map(({ path }) => [path.toLowerCase(), path]));

/** A path without parameters as it is declared, if it was typed in any letter case or with a closing slash. */
export const asDeclared = (typed: string) =>
  byPath.get(typed.toLowerCase().replace(/(.)\/$/, '$1')) ?? typed;
