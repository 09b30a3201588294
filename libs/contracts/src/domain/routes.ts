import { can, type Permission } from '../access/permissions';
import type { HasRoles } from '../access/roles';
import type { ServiceName } from '../common/services';
import type { HelpTopic } from './help-topics';

/** Whose browser code it is: a domain's remote or, for the gateway's accounts and settings, the shell. */
export type DomainName = ServiceName | 'gateway';

export interface RouteRules {
  /** A `visitor` page sends someone who is signed in on to their own. */
  access: 'visitor' | 'public' | 'signed-in' | Permission;
  /** About one home: a family's own, or the one that staff have chosen. */
  ofHome?: boolean;
  /** About what that home has on its children, which a worker outside the caseload does not reach. */
  ofCases?: boolean;
  /** Staff may open it without a home, for the child that the address names. */
  orChild?: boolean;
  /** Open also to someone who has yet to set up a password or two-step sign-in. */
  despitePending?: boolean;
  /** The section of the help page that explains it. */
  help?: HelpTopic;
  /** Where staff get another screen at its path than a family does. */
  staffHelp?: HelpTopic;
  /** People land on it, so its page announces its scripts. Of the kit, it may use the core and the lists. */
  landing?: boolean;
}

/** A component in one of a domain's bundles, which loads when it is first shown. */
export interface Exposed<Props = object> {
  domain: DomainName;
  bundle: string;
  name: string;
  /** Only its type is there. */
  props?: Props;
}

export type Route = RouteRules & Exposed & { path: string };

type Routed<Bundles> = { [Bundle in keyof Bundles]: keyof Bundles[Bundle] }[keyof Bundles];

/** Gives each of a domain's paths a bundle and its rules. The bundle's file must then export a screen of that name. */
export function defineRoutes<
  Name extends string,
  Bundles extends Record<string, Partial<Record<Name, RouteRules>>>,
>(
  domain: DomainName,
  paths: Record<Name, string> &
    Record<Exclude<Name, Routed<Bundles>>, 'has no route'> &
    Record<Routed<Bundles>, string>,
  bundles: Bundles,
) {
  const all = Object.entries(bundles).flatMap(([bundle, routes]) =>
    Object.entries(routes as Record<Name, RouteRules>).map(([name, rules]): Route => ({
      ...(rules as RouteRules),
      domain,
      bundle,
      name,
      path: paths[name as Name],
    })),
  );
  return { bundles, all };
}

/** A part of a screen that other domains may show within theirs. */
export const lend = <Props>(domain: DomainName, bundle: string, name: string): Exposed<Props> => ({
  domain,
  bundle,
  name,
});

export const isOpenToAll = ({ access }: Route) => access === 'visitor' || access === 'public';

export function mayOpen(caller: HasRoles, { access }: Route): boolean {
  return (
    access === 'visitor' || access === 'public' || access === 'signed-in' || can(caller, access)
  );
}

/** Where `?next=` says to go on to, if that is a page of this portal. */
export function nextPath(search: { get(name: string): string | null }): string | undefined {
  const next = search.get('next') ?? '';
  return /^\/[a-z]/i.test(next) ? next : undefined;
}
