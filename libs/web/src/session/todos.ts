import {
  counted,
  MANAGE_AGENCY,
  type MergedTodos,
  type QueueQuery,
  type TodoKind,
} from '@hearth/contracts';
import { readQuery } from '../api/reading';
import { useCan } from './session';

export const todosQuery = (providerId: string) =>
  readQuery('/api/providers/{providerId}/todos', { path: { providerId } });

export const workQueueQuery = (query: Omit<QueueQuery, 'pageSize'>) =>
  readQuery('/api/work-queue', { query });

/** How many there are of one kind, or of all, as it is shown. */
export const countTodos = ({ counts, more }: MergedTodos, kind?: TodoKind) =>
  kind
    ? counted(counts[kind] ?? 0, more.includes(kind))
    : counted(
        Object.values(counts).reduce((sum, count) => sum + count, 0),
        more.length > 0,
      );

/** An Admin answers for the whole agency, also for the homes that have no worker. */
export const useUsualScope = (): QueueQuery['scope'] => (useCan(MANAGE_AGENCY) ? 'all' : 'mine');
