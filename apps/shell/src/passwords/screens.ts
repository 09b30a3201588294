export { ConfirmEmailPage } from './ConfirmEmailPage';
export { ForcedChangePage } from './ForcedChangePage';
export { ForgotPage } from './ForgotPage';
export { ResetPage } from './ResetPage';
export { SetupPage } from './SetupPage';
