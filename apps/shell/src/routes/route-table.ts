import { contentPaths } from '@hearth/content-management-contract';
import { can, commonPaths, isFamily, type Caller, type Route } from '@hearth/contracts';
import { allRoutes } from '@hearth/domains';
import { accountPaths } from '@hearth/gateway-contract';
import { homePaths } from '@hearth/provider-records-contract';
import type { ComponentType } from 'react';
import { matchPath } from 'react-router';
import { screenOf } from './screens';

/** By path. */
export const routes = new Map(
  allRoutes.map((route) => [route.path, { ...route, screen: screenOf(route) }]),
);

export type ShownRoute = Route & { screen: ComponentType };

export function mayOpen(caller: Caller, { access }: Route): boolean {
  return (
    access === 'visitor' || access === 'public' || access === 'signed-in' || can(caller, access)
  );
}

export function landingOf(caller: Caller) {
  if (isFamily(caller)) return commonPaths.profile;
  return caller.roles.includes('Auditor') ? homePaths.myHomes : contentPaths.frontPage;
}

/** Where someone is kept until they have done what is pending. */
export const firstThings = {
  password: accountPaths.requiredPassword,
  'two-step': accountPaths.requiredTwoStep,
} as const;

/** What the screen at a path is about, if the help page has a section on it. */
export const topicAt = (pathname: string) =>
  allRoutes.find(({ path }) => matchPath(path, pathname))?.help;
