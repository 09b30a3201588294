import type { MergedTodos, QueueQuery } from '@hearth/contracts';
import { answer, api } from '../api/client';

export const todosQuery = (providerId: string) => ({
  queryKey: ['todos', providerId],
  queryFn: (): Promise<MergedTodos> =>
    answer(api.GET('/api/providers/{providerId}/todos', { params: { path: { providerId } } })),
});

export const workQueueQuery = (query: Omit<QueueQuery, 'pageSize'>) => ({
  queryKey: ['work-queue', query],
  queryFn: (): Promise<MergedTodos> => answer(api.GET('/api/work-queue', { params: { query } })),
});

export const countTodos = ({ counts }: MergedTodos) =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);
