import { can, isFamily, type Caller } from '@hearth/contracts';
import { matchPath } from 'react-router';
import { childrenRoutes } from './domains/children';
import { agreementsRoutes } from './domains/agreements';
import { contentRoutes } from './domains/content';
import { formsRoutes } from './domains/forms';
import { providerRecordsRoutes } from './domains/provider-records';
import { shellRoutes } from './domains/shell';
import type { Route } from './route';

/** Paths match in any letter case. Their spellings are the old portal's, which people have bookmarked. */
export const routes = {
  ...shellRoutes,
  ...providerRecordsRoutes,
  ...childrenRoutes,
  ...formsRoutes,
  ...agreementsRoutes,
  ...contentRoutes,
};

export type Path = keyof typeof routes;

export function mayOpen(caller: Caller, { access }: Route): boolean {
  return (
    access === 'visitor' || access === 'public' || access === 'signed-in' || can(caller, access)
  );
}

export const landingOf = (caller: Caller): Path => (isFamily(caller) ? '/myprofile' : '/index');

/** Where someone is kept until they have done what is pending. */
export const firstThings = {
  password: '/enforce-password-change',
  'two-step': '/enforce-two-step',
} as const;

/** What the screen at a path is about, if the help page has a section on it. */
export const topicAt = (pathname: string) =>
  Object.entries<Route>(routes).find(([path]) => matchPath(path, pathname))?.[1].help;
