import type { Lookups } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { answer, api } from '../api/client';
import { readQuery } from '../api/reading';
import { orCopy } from '../offline/kept-reads';

/** The agency's name, phones, states and time zone, and whether this is a demo. */
export const usePortal = () =>
  useQuery({ ...readQuery('/api/portal'), staleTime: 60_000, meta: { impersonal: true } });

const LOOKUPS = ['/api/lookups', undefined];

export const lookupsQuery = {
  queryKey: LOOKUPS,
  // OpenAPI cannot say that every list is always there.
  queryFn: () => orCopy(LOOKUPS, () => answer(api.GET('/api/lookups'))) as Promise<Lookups>,
  staleTime: 60_000,
};

/** The states that the agency serves. */
export const useServedStates = () => usePortal().data?.states ?? [];
