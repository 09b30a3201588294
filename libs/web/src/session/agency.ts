import type { Lookups } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { answer, api } from '../api/client';
import { readQuery } from '../api/reading';

/** The agency's name and phone number, and whether this is a demo. */
export const usePortal = () =>
  useQuery({ ...readQuery('/api/portal'), staleTime: Infinity, meta: { impersonal: true } });

export const lookupsQuery = {
  queryKey: ['lookups'],
  // OpenAPI cannot say that every list is always there.
  queryFn: () => answer(api.GET('/api/lookups')) as Promise<Lookups>,
  staleTime: 60_000,
};
