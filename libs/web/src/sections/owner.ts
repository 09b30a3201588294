import { SEND_REQUESTS, type Section } from '@hearth/contracts';
import { createContext, use } from 'react';
import { HomeContext } from '../session/home';
import { useCan } from '../session/session';

export const ChildContext = createContext<string | null>(null);

/** Whose rows a screen shows. Staff may open a child without a home. */
export interface Owner {
  homeId: string | null;
  childId: string | null;
}

export const useOwner = (): Owner => ({ homeId: use(HomeContext), childId: use(ChildContext) });

/** An id may come from the page's address, so it must not be able to lead to another path. */
const part = (id: string | null) => (id ? `/${encodeURIComponent(id)}` : '');

/** The API path of a section's owner. A home reads a child under its own path, and staff write under the child's. */
export function ownerPath(
  { service, owner }: Pick<Section, 'service' | 'owner'>,
  { homeId, childId }: Owner,
  to: 'read' | 'write' = 'read',
) {
  const home = `/providers${part(homeId)}`;
  if (owner !== 'child') return `/api/${service}${home}`;
  return `/api/${service}${homeId && to === 'read' ? home : ''}/children${part(childId)}`;
}

/** A request is a home's, so staff can send one only while they act for a home. */
export function useAsks(): boolean {
  const { homeId } = useOwner();
  return useCan(SEND_REQUESTS) && homeId !== null;
}
