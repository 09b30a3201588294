import type { Exposed } from '@hearth/contracts';
import type { ComponentType } from 'react';
import { onDemand } from '../ui/on-demand';
import { domainAnswers } from './answers';

/** What a bundle's file must export for the routes that name it. */
export type Screens<Routes> = Record<keyof Routes, ComponentType>;

/** And for what it lends to other domains. */
export type Lent<Part extends Exposed<object>> = ComponentType<NonNullable<Part['props']>>;

/** A domain's component, whose code is fetched when it is first shown. */
export const borrow = <Props extends object>(
  { domain, bundle, name }: Exposed<Props>,
  meanwhile?: Parameters<typeof onDemand>[1],
) =>
  onDemand(async () => {
    const loaded = await domainAnswers.loadBundle(domain, bundle);
    const component = (loaded?.default as Record<string, ComponentType<Props>> | undefined)?.[name];
    // After an upgrade, an open page may ask a newer remote.
    if (!component) throw new Error(`${domain}/${bundle} has no ${name}`);
    return component;
  }, meanwhile);
