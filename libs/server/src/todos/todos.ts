import {
  can,
  mostUrgentFirst,
  sumCounts,
  TODOS_COUNTED_AHEAD,
  type QueueQuery,
  type Todo,
  type TodoList,
} from '@hearth/contracts';
import type { Db } from '../database/database';
import { readTodos } from './read-todos';
import type { Audience, TodoScope, TodoSource } from './source';

const audienceOf = ({ providerId }: TodoScope): Audience => (providerId ? 'family' : 'staff');

/** The first `wanted` of a source's to-dos, and how many it has, up to `counted`. */
async function derive(
  db: Db,
  source: TodoSource,
  scope: TodoScope,
  wanted: number,
  counted: number,
) {
  const items = await readTodos(db, source, scope, counted + 1, wanted);
  const total = items[0]?.sourceCount ?? 0;
  const todos = items.slice(0, wanted).map((item): Todo => {
    const wording = source.describe(item, audienceOf(scope));
    const days = wording.clock === 'waiting' ? Math.abs(item.days) : item.days;
    return {
      ...item,
      ...wording,
      kind: source.kind,
      urgent: source.urgent,
      pressing: source.pressing === 'once due' ? item.days <= 0 : source.pressing,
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
  { kind, counts, page, pageSize }: Omit<QueueQuery, 'scope'>,
): Promise<TodoList> {
  const shown = sources.filter(
    ({ only, permission }) =>
      (!only || only === audienceOf(scope)) && (!permission || can(scope.caller, permission)),
  );
  // A kind may have several sources, so a page is cut from the top of them all.
  const end = (kind ? page : 1) * pageSize;
  const counted = end - pageSize + Math.max(pageSize, TODOS_COUNTED_AHEAD);
  const derived = [];
  // One after another, or one person's list would hold every connection.
  for (const source of shown) {
    if (!kind || kind === source.kind) derived.push(await derive(db, source, scope, end, counted));
    else if (counts !== 'chosen')
      derived.push(await derive(db, source, scope, 0, TODOS_COUNTED_AHEAD));
  }
  return {
    items: mostUrgentFirst(derived.flatMap(({ todos }) => todos)).slice(end - pageSize, end),
    counts: sumCounts(derived.map((one) => ({ [one.kind]: one.total }))),
    more: [...new Set(derived.flatMap((one) => (one.more ? one.kind : [])))],
  };
}
