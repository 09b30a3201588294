import type { ServiceName } from '@hearth/contracts';
import { Failure, Loading, onDemand, Page, t } from '@hearth/web';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { ComponentType } from 'react';
import { build } from '../offline/build';

export function ScreenFailure({ error, retry }: { error: unknown; retry: () => unknown }) {
  return (
    <Page title={t('This page did not load')}>
      <Failure error={error} retry={retry} />
    </Page>
  );
}

/** A screen whose code is fetched when someone first opens it. */
const lazyScreen = (load: () => Promise<ComponentType>) =>
  onDemand(load, ({ error, retry }) =>
    error ? <ScreenFailure error={error} retry={retry} /> : <Loading />,
  );

/** The screens of one of the shell's own modules, by their exported names. */
export const ownScreens =
  <Name extends string>(load: () => Promise<Record<Name, ComponentType>>) =>
  (name: Name) =>
    lazyScreen(async () => (await load())[name]);

type Bundle = Record<string, ComponentType | undefined>;

function loadBundle(domain: ServiceName, bundle: string) {
  const name = domain.replaceAll('-', '_');
  // Registering a name again does nothing.
  registerRemotes([{ name, entry: `/remotes/${domain}/remoteEntry.js?build=${build ?? ''}` }]);
  return loadRemote<Bundle>(`${name}/${bundle}`);
}

/** The screens that a remote exposes in one bundle, by their exported names. */
export const remoteScreens = (domain: ServiceName, bundle: string) => (name: string) =>
  lazyScreen(async () => {
    const screen = (await loadBundle(domain, bundle))?.[name];
    if (!screen) throw new Error(`${domain}/${bundle} exports no ${name}`);
    return screen;
  });
