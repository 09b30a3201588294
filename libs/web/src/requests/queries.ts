import type { RequestQuery, DeskName } from '@hearth/contracts';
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

export const threadQuery = (service: DeskName, providerId: string, id: string) => ({
  queryKey: ['thread', service, providerId, id],
  queryFn: () =>
    answer(
      serviceApi(service).GET('/providers/{providerId}/requests/{id}', {
        params: { path: { providerId, id } },
      }),
    ),
});

export const replyDraftName = (requestId: string) => `reply ${requestId}`;
