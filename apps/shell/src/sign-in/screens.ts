import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { LoginPage } from './LoginPage';

export default {
  signIn: LoginPage,
  landing: LoginPage,
} satisfies Screens<typeof accountRoutes.bundles.signIn>;
