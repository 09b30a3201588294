import {
  can,
  commonPaths,
  isFamily,
  isOpenToAll,
  MANAGE_AGENCY,
  mayOpen,
  nextPath,
  type Caller,
} from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import {
  Failure,
  HomeContext,
  onDemand,
  useChosenHomeId,
  usePortal,
  withSearch,
} from '@hearth/web';
import { ErrorBoundary } from 'react-error-boundary';
import { Navigate, useLocation } from 'react-router';
import { DeadLink } from '../passwords/DeadLink';
import { OfCases } from '../reach/OfCases';
import { NotAllowed } from './dead-ends';
import { firstThings, landingOf, type ShownRoute } from './route-table';
import { ScreenFailure } from './screens';

const StaffHeading = onDemand(
  async () => (await import('../menus/StaffHeading')).StaffHeading,
  ({ error, retry }) => error && <Failure error={error} retry={retry} />,
);

/** An Admin of a new portal lands on its guide. */
function Landing({ caller }: { caller: Caller }) {
  const portal = usePortal();
  const isAdmin = can(caller, MANAGE_AGENCY);
  if (isAdmin && portal.isPending) return null;
  const to = isAdmin && portal.data?.guideStep ? accountPaths.guide : landingOf(caller);
  return <Navigate replace to={to} />;
}

/** Shows a route's screen, or leads to what must come first. The server checks everything again. */
export function Gate({ route, caller }: { route: ShownRoute; caller: Caller | null }) {
  const { pathname, search } = useLocation();
  const homeId = useChosenHomeId();
  const byWayOf = (path: string) => (
    <Navigate replace to={withSearch(path, { next: pathname + search })} />
  );

  const first = caller?.pending && firstThings[caller.pending];
  if (first && route.path !== first && !route.despitePending)
    return <Navigate replace to={first} />;
  if (route.path === firstThings.password && !first)
    return <Navigate replace to={caller ? accountPaths.myLogin : '/'} />;
  if (!caller && !isOpenToAll(route)) return byWayOf('/');
  if (caller && route.access === 'visitor') {
    const next = nextPath(new URLSearchParams(search));
    return next ? <Navigate replace to={next} /> : <Landing caller={caller} />;
  }
  if (caller && !mayOpen(caller, route)) return <NotAllowed />;
  const childAlone = route.orChild && new URLSearchParams(search).has('child');
  if (route.ofHome && !homeId && !childAlone) return byWayOf(commonPaths.setProvider);

  return (
    // Keyed, so that nothing of one home is still on screen when staff move to another.
    <HomeContext key={route.ofHome ? homeId : null} value={route.ofHome ? homeId : null}>
      <DeadLink />
      {caller && !isFamily(caller) && !caller.pending && (
        <StaffHeading ofHome={route.ofHome ?? false} />
      )}
      <ErrorBoundary
        resetKeys={[search]}
        fallbackRender={({ error, resetErrorBoundary }) => (
          <ScreenFailure error={error} retry={resetErrorBoundary} />
        )}
      >
        {route.ofCases && caller && !isFamily(caller) ? (
          <OfCases>
            <route.screen />
          </OfCases>
        ) : (
          <route.screen />
        )}
      </ErrorBoundary>
    </HomeContext>
  );
}
