import { CallerContext, useSession } from '@hearth/web';
import { Route, Routes } from 'react-router';
import { PublicLayout } from '../layout/PublicLayout';
import { SignedInLayout } from '../layout/SignedInLayout';
import { NotFound } from './dead-ends';
import { Gate } from './Gate';
import { routes } from './route-table';
import { ScreenFailure } from './screens';

export function Portal() {
  const { data: caller, error, refetch } = useSession();
  if (caller === undefined) {
    return <PublicLayout>{error && <ScreenFailure error={error} retry={refetch} />}</PublicLayout>;
  }
  const Layout = caller ? SignedInLayout : PublicLayout;
  return (
    <CallerContext value={caller} key={caller?.id}>
      <Layout>
        <Routes>
          {Object.entries(routes).map(([path, route]) => (
            <Route
              key={path}
              path={path}
              element={<Gate key={path} route={route} caller={caller} />}
            />
          ))}
          <Route path="*" element={<NotFound />} />
        </Routes>
      </Layout>
    </CallerContext>
  );
}
