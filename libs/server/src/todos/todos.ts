import {
  can,
  sumCounts,
  timeZones,
  TODOS_COUNTED_AHEAD,
  type Permission,
  type Caller,
  mostUrgentFirst,
  type PageQuery,
  type Todo,
  type TodoKind,
  type TodoList,
} from '@hearth/contracts';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';

type Audience = 'family' | 'staff';

/** Whose to-dos to derive: one family's, or the staff's for one worker's homes or for all. */
export interface TodoScope {
  caller: Caller;
  providerId?: string;
  caseload?: string[];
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

type Selected = Pick<Todo, 'id' | 'days' | 'providerId' | 'providerName'> & {
  at: Date;
  sourceCount: number;
};

const audienceOf = ({ providerId }: TodoScope): Audience => (providerId ? 'family' : 'staff');

/** A condition on `item`, with its one parameter if it has one. */
function within({ ofAllHomes }: TodoSource, { providerId, caseload }: TodoScope) {
  if (providerId) return { condition: 'item.provider_id = $3', values: [providerId] };
  if (caseload && !ofAllHomes)
    return { condition: 'item.provider_id = ANY($3)', values: [caseload] };
  return { condition: 'true', values: [] };
}

/** The first `wanted` of a source's to-dos, and how many it has, up to `counted`. */
async function derive(
  db: Db,
  source: TodoSource,
  scope: TodoScope,
  wanted: number,
  counted: number,
) {
  const { condition, values } = within(source, scope);
  const sql = `
    SELECT item.*, home.id AS "providerId", home.name AS "providerName",
      (item.at AT TIME ZONE zone)::date - (now() AT TIME ZONE zone)::date AS days
    FROM (
      SELECT *, count(*) OVER () AS "sourceCount" FROM (
        SELECT * FROM (${source.sql(audienceOf(scope), scope.caller)}) item WHERE ${condition} ORDER BY at, id LIMIT $1
      ) counted ORDER BY at, id LIMIT $2
    ) item
    LEFT JOIN provider_records.published_homes home ON home.id = item.provider_id,
      coalesce(home.time_zone, '${timeZones[0]}') zone
    ORDER BY item.at, item.id`;
  // The count comes with the rows, so one is read even when none is wanted.
  const items = await db.query<Selected[]>(scope.providerId ? prepared(sql) : sql, [
    counted + 1,
    wanted || 1,
    ...values,
  ]);
  const total = items[0]?.sourceCount ?? 0;
  const todos = items.slice(0, wanted).map((item): Todo => {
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
  return { kind: source.kind, todos, total: Math.min(total, counted), more: total > counted };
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
      !kind || kind === source.kind
        ? derive(db, source, scope, end, end - pageSize + Math.max(pageSize, TODOS_COUNTED_AHEAD))
        : derive(db, source, scope, 0, TODOS_COUNTED_AHEAD),
    ),
  );
  return {
    items: mostUrgentFirst(derived.flatMap(({ todos }) => todos)).slice(end - pageSize, end),
    counts: sumCounts(derived.map((one) => ({ [one.kind]: one.total }))),
    more: [...new Set(derived.flatMap((one) => (one.more ? one.kind : [])))],
  };
}
