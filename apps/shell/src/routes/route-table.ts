import {
  BROWSE_HOMES,
  can,
  commonPaths,
  isFamily,
  READ_QUEUE,
  type Caller,
  type Route,
} from '@hearth/contracts';
import { allRoutes, asDeclared } from '@hearth/domains';
import { accountPaths } from '@hearth/gateway-contract';
import { homePaths } from '@hearth/provider-records-contract';
import type { ComponentType } from 'react';
import { matchPath } from 'react-router';
import { screenOf } from './screens';

/** By path. */
export const routes = new Map(
  allRoutes.map((route) => [route.path, { ...route, screen: screenOf(route) }]),
);

/** The router would try each path in turn, at every step. */
export const routeAt = (pathname: string) =>
  routes.get(asDeclared(pathname)) ??
  [...routes.values()].find(({ path }) => path.includes(':') && matchPath(path, pathname));

export type ShownRoute = Route & { screen: ComponentType };

export function landingOf(caller: Caller) {
  if (isFamily(caller)) return commonPaths.profile;
  if (!can(caller, BROWSE_HOMES)) return accountPaths.content;
  return can(caller, READ_QUEUE) ? homePaths.workQueue : homePaths.myHomes;
}

/** Where someone is kept until they have done what is pending. */
export const firstThings = {
  password: accountPaths.requiredPassword,
  'two-step': accountPaths.requiredTwoStep,
} as const;

/** What the screen at a path is about, if the help page has a section on it. */
export function topicAt(pathname: string, caller: Caller) {
  const route = routeAt(pathname);
  return (!isFamily(caller) && route?.staffHelp) || route?.help;
}
