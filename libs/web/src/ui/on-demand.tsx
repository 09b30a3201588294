import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import pTimeout from 'p-timeout';
import type { ComponentType, ReactNode } from 'react';
import { Failure, Loading } from './states';

const PATIENCE_MS = 15_000;
let count = 0;

type Waiting = Pick<UseQueryResult, 'error' | 'refetch'>;

const inPlace = ({ error, refetch }: Waiting) =>
  error ? <Failure error={error} retry={refetch} /> : <Loading />;

/** A component whose code is fetched on first use. Unlike React's lazy, it can be tried again. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: (waiting: Waiting) => ReactNode = inPlace,
) {
  const query = {
    queryKey: ['code', ++count],
    queryFn: async () => ({ Component: await pTimeout(load(), { milliseconds: PATIENCE_MS }) }),
    staleTime: 'static',
    gcTime: Infinity,
    meta: { impersonal: true },
  } as const;

  return function OnDemand(props: Props) {
    const { data, error, refetch } = useQuery(query);
    return data ? <data.Component {...props} /> : meanwhile({ error, refetch });
  };
}
