import type { HomeQuery } from '@hearth/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { answer, api } from '../api/client';

/** Homes that match a search. The last matches stay on screen while someone is typing. */
export const useHomes = (query: Partial<HomeQuery>, enabled = true) =>
  useQuery({
    queryKey: ['homes', query],
    queryFn: ({ signal }) =>
      answer(api.GET('/api/provider-records/providers', { params: { query }, signal })),
    placeholderData: keepPreviousData,
    enabled,
  });
