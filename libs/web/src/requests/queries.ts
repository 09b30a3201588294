import type { RequestQuery, DeskName } from '@hearth/contracts';
import { infiniteQueryOptions } from '@tanstack/react-query';
import { answer, serviceApi } from '../api/client';

export const requestsQuery = (
  service: DeskName,
  providerId: string,
  query: Partial<RequestQuery>,
) => ({
  queryKey: ['requests', service, providerId, query],
  queryFn: () =>
    answer(
      serviceApi(service).GET('/providers/{providerId}/requests', {
        params: { path: { providerId }, query },
      }),
    ),
});

const PAGE_SIZE = 30;

export const THREAD = 'thread';

/** A thread from its newest message back. Each page has the request's own facts too. */
export const threadQuery = (service: DeskName, providerId: string, id: string) =>
  infiniteQueryOptions({
    queryKey: [THREAD, service, providerId, id],
    initialPageParam: undefined as number | undefined,
    queryFn: ({ pageParam: before }) =>
      answer(
        serviceApi(service).GET('/providers/{providerId}/requests/{id}', {
          params: { path: { providerId, id }, query: { before, pageSize: PAGE_SIZE } },
        }),
      ),
    getNextPageParam: ({ messages: [first] }) =>
      first && first.position > 1 ? first.position : undefined,
    staleTime: 0,
  });

export const replyDraftName = (requestId: string) => `reply ${requestId}`;
