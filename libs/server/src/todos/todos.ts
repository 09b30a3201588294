import {
  can,
  sumCounts,
  timeZones,
  type Permission,
  type Caller,
  mostUrgentFirst,
  type PageQuery,
  type Todo,
  type TodoKind,
  type TodoList,
} from '@hearth/contracts';
import type { Db } from '../database/database';
import { queryPage } from '../database/paging';

type Audience = 'family' | 'staff';

/** Whose to-dos to derive: one family's, or the staff's for one worker's homes or for all. */
export interface TodoScope {
  caller: Caller;
  providerId?: string;
  workerEmail?: string;
}

type Wording = Pick<Todo, 'title' | 'detail' | 'clock' | 'link' | 'passive'>;

/** One kind of to-do, derived from a service's own state each time it is asked for. */
export interface TodoSource<Item = never> {
  kind: TodoKind;
  /** Whose list it is on. Without it, on both. */
  only?: Audience;
  /** What it takes to see it, beyond reading the service's to-dos at all. */
  permission?: Permission;
  /** It waits on a role and not on a home's worker, so "My homes" does not narrow it. */
  ofAllHomes?: boolean;
  urgent?: boolean;
  /** Selects an `id`, a `provider_id`, the instant `at`, and whatever `describe` needs. */
  sql: (audience: Audience, caller: Caller) => string;
  describe: (item: Item, audience: Audience) => Wording;
}

type Selected = Pick<Todo, 'id' | 'days' | 'providerId' | 'providerName'> & { at: Date };

const audienceOf = ({ providerId }: TodoScope): Audience => (providerId ? 'family' : 'staff');

async function derive(db: Db, source: TodoSource, scope: TodoScope, paging: PageQuery) {
  const { items, total } = await queryPage<Selected>(
    db,
    {
      select: `
        SELECT item.*, home.id AS "providerId", home.name AS "providerName",
          (item.at AT TIME ZONE zone)::date - (now() AT TIME ZONE zone)::date AS days
        FROM (${source.sql(audienceOf(scope), scope.caller)}) item
        LEFT JOIN provider_records.published_homes home ON home.id = item.provider_id,
          coalesce(home.time_zone, '${timeZones[0]}') zone
        WHERE ($1::uuid IS NULL OR item.provider_id = $1) AND ($2::text IS NULL OR home.worker_email = $2)`,
      orderBy: 'item.at, item.id',
      parameters: [scope.providerId, source.ofAllHomes ? null : scope.workerEmail],
    },
    paging,
  );
  const todos = items.map((item): Todo => {
    const wording = source.describe(item as never, audienceOf(scope));
    const days = wording.clock === 'waiting' ? Math.abs(item.days) : item.days;
    return {
      ...item,
      ...wording,
      kind: source.kind,
      urgent: source.urgent,
      at: item.at.toISOString(),
      days,
    };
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
  const shown = sources.filter(
    ({ only, permission }) =>
      (!only || only === audienceOf(scope)) && (!permission || can(scope.caller, permission)),
  );
  // A kind may have several sources, so a page is cut from the top of them all.
  const end = (kind ? page : 1) * pageSize;
  const derived = await Promise.all(
    shown.map((source) =>
      derive(db, source, scope, { page: 1, pageSize: !kind || kind === source.kind ? end : 0 }),
    ),
  );
  return {
    items: mostUrgentFirst(derived.flatMap(({ todos }) => todos)).slice(end - pageSize, end),
    counts: sumCounts(derived.map((one) => ({ [one.kind]: one.total }))),
  };
}
