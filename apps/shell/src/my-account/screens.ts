import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { AccountPage } from './pages';
import { RequiredTwoStepPage } from './RequiredTwoStepPage';

export default {
  requiredTwoStep: RequiredTwoStepPage,
  myLogin: AccountPage,
} satisfies Screens<typeof accountRoutes.bundles.account>;
