import type { DomainName } from '@hearth/contracts';
import type { accountRoutes } from '@hearth/gateway-contract';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import { build } from '../offline/build';

type Loaded = { default: object };

/** The gateway's screens are the shell's own. */
const own: Record<
  Exclude<keyof typeof accountRoutes.bundles, 'signIn'> | 'logins' | 'timeline',
  () => Promise<Loaded>
> = {
  passwords: () => import('../passwords/screens'),
  account: () => import('../my-account/screens'),
  menus: () => import('../menus/screens'),
  areas: () => import('../menus/staff'),
  timeline: () => import('../timeline/lent'),
  notices: () => import('../notices/screens'),
  administration: () => import('../administration/screens'),
  reach: () => import('../reach/screens'),
  reports: () => import('../reports/screens'),
  packet: () => import('../packet/screens'),
  homes: () => import('../set-provider/screens'),
  demo: () => import('../demo/screens'),
  logins: () => import('../logins/lent'),
};

export function loadBundle(domain: DomainName, bundle: string) {
  if (domain === 'gateway') return own[bundle as keyof typeof own]();
  const name = domain.replaceAll('-', '_');
  // Registering a name again does nothing.
  registerRemotes([{ name, entry: `/remotes/${domain}/remoteEntry.js?build=${build ?? ''}` }]);
  return loadRemote<Loaded>(`${name}/${bundle}`);
}
