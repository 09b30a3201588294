import type { Caller } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { caseInReach, homeInReach } from '../access/in-reach';
import { known } from '../access/known';
import { fullReach, reachesAllOf } from '../access/reach';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';
import { readAll } from '../database/read';
import { joinedOn, select } from '../database/select';
import {
  AGENCY_ZONE,
  and,
  coalesce,
  is,
  isAnyOf,
  NOW,
  type Condition,
  type Operand,
} from '../database/sql';
import { columnNamed, derived, every, perhaps, rowsOf } from '../database/tables';
import type { Audience, TodoScope, TodoSource, Viewer } from './source';

/**
 * The first `wanted` of a source's to-dos, each with how many there are, up to `counted`. With none wanted, any one
 * comes for its count, and the database can stop as soon as it has found so many.
 */
function todosOf(
  source: TodoSource,
  audience: Audience,
  viewer: Viewer,
  within: (providerId: Expression<string | null>) => Condition,
  counted: Operand<number>,
  wanted: Operand<number>,
) {
  const ordered = wanted !== 0;
  const item = derived(source.rows(audience, viewer, ordered));
  const inOrder = (one: Pick<typeof item, 'id' | 'providerId' | 'at'>) =>
    sql.join([...(source.isPassive ? [source.isPassive(one)] : []), one.at, one.id]);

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
      .where(and(within(item.providerId), reached))
      .$if(ordered, (all) => all.orderBy(inOrder(item)))
      .limit(counted),
  );
  const shown = derived(
    select({ ...every(first), sourceCount: sql<number>`count(*) OVER ()` })
      .from(first)
      .orderBy(inOrder(first))
      .limit(ordered ? wanted : 1),
  );
  const home = perhaps(rowsOf(known.homes.answer));
  const dayOf = (instant: Expression<Date>) =>
    sql`(${instant} AT TIME ZONE ${coalesce(home.timeZone, AGENCY_ZONE)})::date`;
  return select({
    ...every(shown),
    providerName: home.name,
    days: sql<number>`${dayOf(shown.at)} - ${dayOf(NOW)}`,
  })
    .from(shown)
    .leftJoin(home, joinedOn(is(home.id, shown.providerId)))
    .orderBy(inOrder(shown));
}

/** For one home's list, or a queue of some homes, from which nothing is kept. */
const ofOpenHomes = (source: TodoSource, audience: Audience, caller: Caller) =>
  prepared(
    (
      id: Expression<string>,
      homes: Expression<string[]>,
      counted: Expression<number>,
      wanted: Expression<number>,
    ) => {
      const within = (home: Expression<string | null>) =>
        audience === 'family' ? is(home, sql<string>`(${homes}::uuid[])[1]`) : isAnyOf(home, homes);
      return todosOf(
        source,
        audience,
        { ...caller, id, reach: fullReach },
        within,
        counted,
        wanted,
      );
    },
  );

/** By the audience and what the viewer may do, on which a source's query may depend. */
const plans = new WeakMap<TodoSource, Record<string, ReturnType<typeof ofOpenHomes>>>();

export function readTodos(
  db: Db,
  source: TodoSource,
  { caller, reach, providerId, caseload, onlyHome }: TodoScope,
  counted: number,
  wanted: number,
) {
  const audience = providerId ? 'family' : 'staff';
  const one = providerId ?? onlyHome;
  // A worker's queue of all homes has only their own cases, unless they have opened another child.
  const ofCases = source.about === 'case' || source.weighsCases;
  const cases = ofCases && reach.children.length === 0 ? reach.cases : 'all';
  const some = caseload ?? (cases === 'all' ? undefined : cases);
  const homes = one ? [one] : source.ofAllHomes ? undefined : some;
  if (!homes || !reachesAllOf(reach, homes)) {
    const within = (home: Expression<string | null>) => and(homes && isAnyOf(home, homes));
    return readAll(db, todosOf(source, audience, { ...caller, reach }, within, counted, wanted));
  }
  const reads = plans.get(source) ?? {};
  plans.set(source, reads);
  const key = [audience, caller.kind, ...(caller.permissions ?? caller.roles).toSorted()].join();
  return (reads[key] ??= ofOpenHomes(source, audience, caller))(
    db,
    caller.id,
    homes,
    counted,
    wanted || 1,
  );
}
