import { ANSWER_KIND, withAnswers } from '@hearth/children-contract';
import { useCaller, useHomeId, useRead, useWaiting } from '@hearth/web';

/** The home's agenda, with the answers that this device has not sent yet. */
export function useAgenda() {
  const { data, error, refetch, isFetched } = useRead(
    '/api/children/providers/{providerId}/agenda',
    {
      path: { providerId: useHomeId() },
    },
  );
  const waiting = useWaiting(useCaller().id, ANSWER_KIND);
  return {
    data: data && { ...data, entries: withAnswers(data.entries, waiting) },
    error,
    refetch,
    isFetched,
  };
}
