import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { AccountPage, RequiredTwoStepPage } from './pages';

export default {
  requiredTwoStep: RequiredTwoStepPage,
  myLogin: AccountPage,
} satisfies Screens<typeof accountRoutes.bundles.account>;
