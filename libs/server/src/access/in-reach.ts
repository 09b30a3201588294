// A reach as conditions, one of which every read of homes or children composes. What a reach does not limit adds no SQL.
import { sql, type Expression } from 'kysely';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';
import { select } from '../database/select';
import {
  and,
  exists,
  is,
  isAnyOf,
  isNull,
  isSet,
  not,
  or,
  type Condition,
  type Operand,
} from '../database/sql';
import { derived, lateral, rowsOf, type Columns } from '../database/tables';
import { known } from './known';
import type { Reach } from './reach';

export type Id = Expression<string | null>;

const among = (id: Id, ids: string[]) => ids.length > 0 && isAnyOf(id, ids);
const outside = (id: Id, ids: string[]) =>
  ids.length > 0 && sql<boolean>`(${isAnyOf(id, ids)} IS NOT TRUE)`;

/** It holds for a row that has no home, too. */
export const homeInReach = ({ homes, sealed }: Reach, id: Id) =>
  and(homes !== 'all' && or(isNull(id), among(id, homes)), outside(id, sealed.homes));

export const notSealed = ({ sealed }: Reach, childId: Id) => and(outside(childId, sealed.children));

export type Ids = Operand<string[]>;

/** A child's record is open to one of these homes, or the child waits for a home. */
function isStayingOrWaiting(id: Id, homes: Ids, orWaiting: Condition) {
  const [stay, waiting] = [rowsOf(known.stays.answer), rowsOf(known.waiting.answer)];
  const staying = select()
    .from(stay)
    .where(and(is(stay.childId, id), isAnyOf(stay.providerId, homes), stay.current));
  return or(
    exists(staying),
    and(orWaiting, exists(select().from(waiting).where(is(waiting.id, id)))),
  );
}

/** The child's own record. */
export const childInReach = (reach: Reach, id: Id) =>
  and(
    notSealed(reach, id),
    reach.cases !== 'all' &&
      or(among(id, reach.children), isStayingOrWaiting(id, reach.cases, sql.lit(reach.worker))),
  );

/** Whose names the caller may know: to a worker, every child who is not sealed. */
export const nameInReach = (reach: Reach, childId: Id) =>
  (reach.worker ? notSealed : childInReach)(reach, childId);

const readsRecord = prepared(
  (ids: Expression<string[]>, homes: Expression<string[]>, worker: Expression<boolean>) => {
    const child = derived(select({ id: sql<string>`unnest(${ids}::uuid[])` }).from());
    // The offset keeps it a few probes for each child, and never a pass over all stays.
    const reached = lateral(
      select({ is: isStayingOrWaiting(child.id, homes, worker) })
        .from()
        .offset(sql.lit(0)),
    );
    return select({ id: child.id }).from(child, reached).where(reached.is);
  },
);

/** The same for a few children, without the time that it takes to plan that condition. */
export async function reachedAmong(
  db: Db,
  { cases, children, worker, sealed }: Reach,
  ids: string[],
) {
  const unsealed = ids.map((id) => id.toLowerCase()).filter((id) => !sealed.children.includes(id));
  if (cases === 'all') return unsealed;
  const ofCases = (await readsRecord(db, unsealed, cases, worker)).map(({ id }) => id);
  return unsealed.filter((id) => ofCases.includes(id) || children.includes(id));
}

/** A stay has no time of day, so its last day counts as lasting in every time zone. A respite counts once its home has the record. */
export const hasStayedSince = (
  {
    current,
    ended,
    endDate,
  }: Columns<{ current: boolean; ended: boolean; endDate: string | null }>,
  since: Expression<Date>,
) => or(current, and(ended, sql`${endDate} + 2 > ${since}`));

/** A child who is sealed from the caller has been in the home since this instant. */
function hostsSealedChild({ sealed }: Reach, providerId: Id, since: Expression<Date>) {
  if (sealed.hosts.length === 0) return sql.lit(false);
  const stay = rowsOf(known.stays.answer);
  return exists(
    select()
      .from(stay)
      .where(
        and(
          isAnyOf(stay.childId, sealed.children),
          is(stay.providerId, providerId),
          hasStayedSince(stay, since),
        ),
      ),
  );
}

/**
 * A form, an agreement, a message or a stay. One that is about no child in particular may speak of any who
 * was there after `writtenAt`, so it is sealed with them.
 */
export const caseInReach = (
  reach: Reach,
  { providerId, childId }: { providerId: Id; childId: Id },
  writtenAt?: Expression<Date>,
) =>
  and(
    outside(providerId, reach.sealed.homes),
    notSealed(reach, childId),
    reach.cases !== 'all' && or(among(providerId, reach.cases), among(childId, reach.children)),
    writtenAt && or(isSet(childId), not(hostsSealedChild(reach, providerId, writtenAt))),
  );
