import {
  mostUrgentFirst,
  type PageQuery,
  type Todo,
  type TodoKind,
  type TodoList,
} from '@hearth/contracts';
import type { Db } from '../database/database';
import { queryPage } from '../database/paging';

/** Whose to-dos to derive: one family's, or the staff's for one worker's homes or for all. */
export type TodoScope =
  { audience: 'family'; providerId: string } | { audience: 'staff'; workerEmail?: string };

type Wording = Pick<Todo, 'title' | 'detail' | 'clock' | 'link' | 'passive'>;

/** One kind of to-do, derived from a service's own state each time it is asked for. */
export interface TodoSource<Item = never> {
  kind: TodoKind;
  /** Selects an `id`, a `provider_id`, the instant `at`, and whatever `describe` needs. */
  sql: (audience: TodoScope['audience']) => string;
  describe: (item: Item, audience: TodoScope['audience']) => Wording;
}

type Selected = Pick<Todo, 'id' | 'days' | 'providerId' | 'providerName'> & { at: Date };

async function derive(db: Db, source: TodoSource, scope: TodoScope, paging: PageQuery) {
  const { items, total } = await queryPage<Selected>(
    db,
    {
      select: `
        SELECT item.*, home.id AS "providerId", home.name AS "providerName",
          (item.at AT TIME ZONE home.time_zone)::date - home.today AS days
        FROM (${source.sql(scope.audience)}) item
        JOIN provider_records.published_homes home ON home.id = item.provider_id
        WHERE ($1::uuid IS NULL OR home.id = $1) AND ($2::text IS NULL OR home.worker_email = $2)`,
      orderBy: 'item.at, item.id',
      parameters:
        scope.audience === 'family' ? [scope.providerId, null] : [null, scope.workerEmail],
    },
    paging,
  );
  const todos = items.map((item): Todo => {
    const wording = source.describe(item as never, scope.audience);
    const days = wording.clock === 'due' ? item.days : Math.abs(item.days);
    return { ...item, ...wording, kind: source.kind, at: item.at.toISOString(), days };
  });
  return { kind: source.kind, todos, total };
}

/** The counts of every kind, with a page of one kind or the most urgent of them all. */
export async function listTodos(
  db: Db,
  sources: TodoSource[],
  scope: TodoScope,
  { kind, page, pageSize }: PageQuery & { kind?: TodoKind },
): Promise<TodoList> {
  const derived = await Promise.all(
    sources.map((source) =>
      derive(db, source, scope, {
        page: kind ? page : 1,
        pageSize: !kind || kind === source.kind ? pageSize : 0,
      }),
    ),
  );
  return {
    items: mostUrgentFirst(derived.flatMap(({ todos }) => todos)).slice(0, pageSize),
    counts: Object.fromEntries(derived.map((one) => [one.kind, one.total])),
  };
}
