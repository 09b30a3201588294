import { timeZones, type HasRoles } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { known } from '../access/known';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';
import { readAll } from '../database/read';
import { joinedOn, select } from '../database/select';
import { and, coalesce, is, isAnyOf, NOW, type Operand } from '../database/sql';
import { derived, every, perhaps, rowsOf } from '../database/tables';
import type { Audience, TodoScope, TodoSource, Viewer } from './source';

/** The first `wanted` of a source's to-dos, each with how many there are, up to `counted`. */
function todosOf(
  source: TodoSource,
  audience: Audience,
  viewer: Viewer,
  homes: Operand<string> | string[] | undefined,
  counted: Operand<number>,
  wanted: Operand<number>,
) {
  const item = derived(source.rows(audience, viewer));
  const within = Array.isArray(homes)
    ? isAnyOf(item.providerId, homes)
    : homes && is(item.providerId, homes);
  const first = derived(
    select(every(item))
      .from(item)
      .where(and(within))
      .orderBy(item.at)
      .orderBy(item.id)
      .limit(counted),
  );
  const shown = derived(
    select({ ...every(first), sourceCount: sql<number>`count(*) OVER ()` })
      .from(first)
      .orderBy(first.at)
      .orderBy(first.id)
      .limit(wanted),
  );
  const home = perhaps(rowsOf(known.homes.answer));
  const dayOf = (instant: Expression<Date>) =>
    sql`(${instant} AT TIME ZONE ${coalesce(home.timeZone, timeZones[0])})::date`;
  return select({
    ...every(shown),
    providerName: home.name,
    days: sql<number>`${dayOf(shown.at)} - ${dayOf(NOW)}`,
  })
    .from(shown)
    .leftJoin(home, joinedOn(is(home.id, shown.providerId)))
    .orderBy(shown.at)
    .orderBy(shown.id);
}

const ofOneHome = (source: TodoSource, { roles, permissions }: HasRoles) =>
  prepared(
    (
      id: Expression<string>,
      providerId: Expression<string>,
      counted: Expression<number>,
      wanted: Expression<number>,
    ) => todosOf(source, 'family', { id, roles, permissions }, providerId, counted, wanted),
  );

/** By the viewer's roles or permissions, on which a source's query may depend. */
const ofHomes = new WeakMap<TodoSource, Record<string, ReturnType<typeof ofOneHome>>>();

export function readTodos(
  db: Db,
  source: TodoSource,
  { caller, providerId, caseload }: TodoScope,
  counted: number,
  wanted: number,
) {
  if (!providerId)
    return readAll(
      db,
      todosOf(source, 'staff', caller, source.ofAllHomes ? undefined : caseload, counted, wanted),
    );
  const reads = ofHomes.get(source) ?? {};
  ofHomes.set(source, reads);
  return (reads[(caller.permissions ?? caller.roles).toSorted().join()] ??= ofOneHome(
    source,
    caller,
  ))(db, caller.id, providerId, counted, wanted);
}
