import { MARK_REQUESTS_READ, type DeskName, type RequestThread } from '@hearth/contracts';
import { useInfiniteQuery, useQuery, type InfiniteData } from '@tanstack/react-query';
import { useEffect } from 'react';
import { answer, isRefusal, serviceApi } from '../api/client';
import { queryClient } from '../api/query-client';
import { useHomeId } from '../session/home';
import { useCan } from '../session/session';
import { THREAD, threadQuery } from './queries';

const POLL_MS = 4000;

const joined = ({ pages }: InfiniteData<RequestThread>) =>
  pages.reduce((later, { messages }) => ({ ...later, messages: [...messages, ...later.messages] }));

const stampOf = (of: Pick<RequestThread, 'length' | 'status' | 'seen' | 'late'>) =>
  [of.length, of.status, of.seen, of.late].join();

/** Reading a thread about a child is audited, so it is read again only once it has changed. */
function useNews(service: DeskName, id: string, shown: RequestThread | undefined) {
  const providerId = useHomeId();
  const { data, error, dataUpdatedAt } = useQuery({
    queryKey: [THREAD, 'progress', id],
    queryFn: () =>
      answer(
        serviceApi(service).GET('/providers/{providerId}/requests/{id}/progress', {
          params: { path: { providerId, id } },
        }),
      ),
    enabled: shown !== undefined,
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  const changed = shown && (isRefusal(error, 404) || (data && stampOf(data) !== stampOf(shown)));
  useEffect(() => {
    const { queryKey } = threadQuery(service, providerId, id);
    if (changed) void queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false });
  }, [changed, dataUpdatedAt, service, providerId, id]);
}

function useMarkAsRead(service: DeskName, id: string, upTo: number | undefined) {
  const providerId = useHomeId();
  const marks = useCan(MARK_REQUESTS_READ);
  useEffect(() => {
    if (!marks || !upTo) return;
    const params = { path: { providerId, id }, query: { upTo } };
    answer(serviceApi(service).POST('/providers/{providerId}/requests/{id}/read', { params })).then(
      () => queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== THREAD }),
      // It just stays unread.
      () => undefined,
    );
  }, [marks, service, providerId, id, upTo]);
}

/** A thread that follows what others write, and counts as read as far as it is shown. */
export function useThread(service: DeskName, id: string) {
  const query = useInfiniteQuery({ ...threadQuery(service, useHomeId(), id), select: joined });
  useNews(service, id, query.data);
  useMarkAsRead(service, id, query.data?.messages.at(-1)?.position);
  return query;
}
