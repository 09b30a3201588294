import { fetchAhead, queryClient, readNow, readQuery, useQuery, useUrlState } from '@hearth/web';

const EVERY_MS = 10_000;

/** Reads the screen again when a handover, a move, a cover or a seal has changed what staff may see. */
export function ReachWatch() {
  const { search } = useUrlState();
  const query = {
    provider: search.get('provider') ?? undefined,
    child: search.get('child') ?? undefined,
  };
  const { queryKey } = readQuery('/api/session/reach', { query });
  useQuery({
    queryKey,
    refetchInterval: EVERY_MS,
    async queryFn() {
      const now = await readNow('/api/session/reach', { query });
      const before = queryClient.getQueryData(queryKey);
      if (before && before.stamp !== now.stamp) {
        void queryClient.invalidateQueries({
          predicate: (other) => other.queryKey[0] !== queryKey[0],
        });
        void fetchAhead(() => Date.now());
      }
      return now;
    },
  });
  return null;
}
