import { useQuery } from '@tanstack/react-query';
import pTimeout from 'p-timeout';
import type { ComponentType, ReactNode } from 'react';
import { queryClient } from '../api/query-client';
import { Failure, Loading } from './states';

const PATIENCE_MS = 15_000;
let count = 0;

interface Waiting {
  error: Error | null;
  retry: () => void;
}

/**
 * The module loader remembers a fetch that failed or hangs, and after an upgrade the old files are
 * gone, so only a new page is sure to recover. Drafts and the open form outlive it.
 */
const retry = () => window.location.reload();

const inPlace = ({ error }: Waiting) =>
  error ? <Failure error={error} retry={retry} /> : <Loading />;

/** A component whose code is fetched on first use. Unlike React's lazy, it gives up on a hung fetch. */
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

  function OnDemand(props: Props) {
    const { data, error } = useQuery(query);
    return data ? <data.Component {...props} /> : meanwhile({ error, retry });
  }
  OnDemand.prefetch = () => void queryClient.prefetchQuery(query);
  return OnDemand;
}
