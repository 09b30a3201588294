import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { ConfirmEmailPage } from './ConfirmEmailPage';
import { ForcedChangePage } from './ForcedChangePage';
import { ForgotPage } from './ForgotPage';
import { ResetPage } from './ResetPage';
import { SetupPage } from './SetupPage';
import { SingleSignOnPage } from './SingleSignOnPage';

export default {
  setUp: SetupPage,
  forgot: ForgotPage,
  resetPassword: ResetPage,
  confirmEmail: ConfirmEmailPage,
  singleSignOn: SingleSignOnPage,
  requiredPassword: ForcedChangePage,
} satisfies Screens<typeof accountRoutes.bundles.passwords>;
