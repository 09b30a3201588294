import type { Route } from '@hearth/contracts';
import { borrow, Failure, Loading, Page, t } from '@hearth/web';
import type { ComponentType } from 'react';
import signIn from '../sign-in/screens';

export function ScreenFailure({ error, retry }: { error: unknown; retry: () => unknown }) {
  return (
    <Page title={t('This page did not load')}>
      <Failure error={error} retry={retry} />
    </Page>
  );
}

/** The sign-in page comes with the shell. Any other screen's code is fetched when someone first opens it. */
export const screenOf = (route: Route): ComponentType & { prefetch?: () => void } =>
  route.domain === 'gateway' && route.bundle === 'signIn'
    ? signIn[route.name as keyof typeof signIn]
    : borrow(route, ({ error, retry }) =>
        error ? <ScreenFailure error={error} retry={retry} /> : <Loading />,
      );
