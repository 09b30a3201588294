import { CallerContext, t, Typography, useAnythingWaiting, useSession } from '@hearth/web';
import { Route, Routes, useLocation } from 'react-router';
import { SignedInLayout } from '../layout/on-demand';
import { PublicLayout } from '../layout/PublicLayout';
import { NotFound } from './dead-ends';
import { Gate } from './Gate';
import { firstThings, routeAt } from './route-table';
import { ScreenFailure } from './screens';

export function Portal() {
  const { data: caller, error, refetch } = useSession();
  const { pathname } = useLocation();
  const isWaiting = useAnythingWaiting();
  if (caller === undefined) {
    return (
      <PublicLayout>
        {error && (
          <>
            <ScreenFailure error={error} retry={refetch} />
            {isWaiting && (
              <Typography sx={{ mt: 2 }}>
                {t(
                  'A form on this device has not been sent yet. It is kept, and goes on when the signal is back. In an emergency, call 911.',
                )}
              </Typography>
            )}
          </>
        )}
      </PublicLayout>
    );
  }
  // The page that follows a new secret shows recovery codes, which a change of layout would drop.
  const settingUp = caller?.pending || pathname === firstThings['two-step'];
  const Layout = caller && !settingUp ? SignedInLayout : PublicLayout;
  const route = routeAt(pathname);
  return (
    <CallerContext value={caller} key={caller?.id}>
      <Layout>
        <Routes>
          {route && (
            <Route
              path={route.path}
              element={<Gate key={route.path} route={route} caller={caller} />}
            />
          )}
          <Route path="*" element={<NotFound />} />
        </Routes>
      </Layout>
    </CallerContext>
  );
}
