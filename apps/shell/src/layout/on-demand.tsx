import { onDemand } from '@hearth/web';
import { ScreenFailure } from '../routes/screens';
import { PublicLayout } from './PublicLayout';

/** Its menus and its bell are no weight on the sign-in page. */
export const SignedInLayout = onDemand(
  async () => (await import('./SignedInLayout')).SignedInLayout,
  ({ error, retry }) =>
    error && (
      <PublicLayout>
        <ScreenFailure error={error} retry={retry} />
      </PublicLayout>
    ),
);
