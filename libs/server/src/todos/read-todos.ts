import { timeZones, type Caller } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { caseInReach, homeInReach } from '../access/in-reach';
import { known } from '../access/known';
import { fullReach, reachesCase } from '../access/reach';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';
import { readAll } from '../database/read';
import { joinedOn, select } from '../database/select';
import { and, coalesce, is, isAnyOf, NOW, type Operand } from '../database/sql';
import { columnNamed, derived, every, perhaps, rowsOf } from '../database/tables';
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
  const reached =
    source.about === 'case'
      ? caseInReach(
          viewer.reach,
          { providerId: item.providerId, childId: columnNamed(item, 'childId') },
          item.at,
        )
      : homeInReach(viewer.reach, item.providerId);
  const first = derived(
    select(every(item))
      .from(item)
      .where(and(within, reached))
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

const ofOneHome = (source: TodoSource, caller: Caller) =>
  prepared(
    (
      id: Expression<string>,
      providerId: Expression<string>,
      counted: Expression<number>,
      wanted: Expression<number>,
    ) =>
      todosOf(source, 'family', { ...caller, id, reach: fullReach }, providerId, counted, wanted),
  );

/** By the viewer's roles, on which a source's query may depend. For people from whom nothing of the home is kept. */
const ofHomes = new WeakMap<TodoSource, Record<string, ReturnType<typeof ofOneHome>>>();

export function readTodos(
  db: Db,
  source: TodoSource,
  { caller, reach, providerId, caseload }: TodoScope,
  counted: number,
  wanted: number,
) {
  const viewer = { ...caller, reach };
  if (!providerId)
    return readAll(
      db,
      todosOf(source, 'staff', viewer, source.ofAllHomes ? undefined : caseload, counted, wanted),
    );
  if (
    caller.kind === 'token' ||
    !reachesCase(reach, providerId) ||
    reach.sealed.children.length > 0
  )
    return readAll(db, todosOf(source, 'family', viewer, providerId, counted, wanted));
  const reads = ofHomes.get(source) ?? {};
  ofHomes.set(source, reads);
  return (reads[(caller.permissions ?? caller.roles).toSorted().join()] ??= ofOneHome(
    source,
    caller,
  ))(db, caller.id, providerId, counted, wanted);
}
