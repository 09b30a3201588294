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
