import {
  publishedKnownChildren,
  publishedStays,
  type publishedPlacements,
} from '@hearth/children-contract';
import { isAgency, type PageQuery, type View } from '@hearth/contracts';
import {
  caseInReach,
  fullReach,
  notSealed,
  reachedAmong,
  reachesAllOf,
  reachesCase,
  type HomeVisit,
  type Reach,
} from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  compare,
  derived,
  every,
  is,
  joinedOn,
  jsonListOf,
  maxOf,
  not,
  or,
  pick,
  plain,
  prepared,
  queryPage,
  readAll,
  rowsOf,
  select,
  type Db,
  type Operand,
  type RowIn,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { closedChild, withWorkers } from '../openings/closed-children';
import { ageAt, childRows, raceOf } from '../own-rows';

function placedIn(reach: Reach, providerId: Operand<string>) {
  const [stay, child] = [rowsOf(publishedStays), childRows()];
  const placed = derived(
    select({
      ...pick(child, 'id', 'name'),
      ...pick(stay, 'kind', 'beginDate', 'endDate'),
    })
      .from(stay)
      .distinctOn(child.id)
      .innerJoin(child, joinedOn(is(child.id, stay.childId)))
      .where(and(is(stay.providerId, providerId), stay.current, notSealed(reach, child.id)))
      .orderBy(child.id)
      .orderBy(stay.kind)
      .orderBy(stay.beginDate),
  );
  return select(every(placed))
    .from(placed)
    .orderBy(placed.kind)
    .orderBy(plain(placed.name))
    .orderBy(placed.id);
}

const readPlaced = prepared((providerId: Expression<string>) => placedIn(fullReach, providerId));

export async function currentChildren(db: Db, { caller, reach, home }: HomeVisit) {
  const all = await (reachesAllOf(reach, [home.id])
    ? readPlaced(db, home.id)
    : readAll(db, placedIn(reach, home.id)));
  const ids = all.map(({ id }) => id);
  const reached =
    isAgency(caller) && !reachesCase(reach, home.id) ? await reachedAmong(db, reach, ids) : ids;
  const closed = reach.worker ? all.filter(({ id }) => !reached.includes(id)) : [];
  return {
    items: all.filter(({ id }) => reached.includes(id)),
    closed: closed.length > 0 ? (await withWorkers(db, closed)).map(closedChild) : [],
  };
}

/** Each placement with its child, who is as they were when it ended if it has. */
const staySummaries: View<RowIn<typeof publishedPlacements> & { name: string; birthDate: string }> =
  { name: 'children.stay_summaries' };

function respitesAhead(reach: Reach, id: Operand<string>, today: Operand<string>) {
  const stay = rowsOf(staySummaries);
  return select({
    ...pick(stay, 'id', 'beginDate', 'endDate', 'canceled'),
    firstName: sql<string>`children.first_name(${stay.name})`,
    age: ageAt(stay.birthDate, today),
  })
    .from(stay)
    .where(
      and(
        is(stay.providerId, id),
        caseInReach(reach, stay),
        is(stay.kind, 'Respite'),
        not(stay.mistaken),
        or(stay.canceled, not(stay.opened)),
        compare(stay.endDate, '>=', today),
      ),
    )
    .orderBy(stay.beginDate)
    .orderBy(stay.id);
}

const readRespites = prepared((id: Expression<string>, today: Expression<string>) =>
  respitesAhead(fullReach, id, today),
);

/** All that a home knows of a child before a respite opens the record. */
export const upcomingRespites = (db: Db, { reach, home: { id, today } }: HomeVisit) =>
  reachesAllOf(reach, [id])
    ? readRespites(db, id, today)
    : readAll(db, respitesAhead(reach, id, today));

/** All that a home keeps of the children who have left it. */
export async function previousChildren(db: Db, visit: HomeVisit, query: PageQuery, id?: string) {
  const [known, stay] = [rowsOf(publishedKnownChildren), rowsOf(publishedStays)];
  const past = derived(
    select({
      childId: stay.childId,
      leftOn: maxOf(stay.endDate),
      stays: jsonListOf(pick(stay, 'kind', 'beginDate', 'endDate'), sql`${stay.beginDate} DESC`),
    })
      .from(stay)
      .where(and(is(stay.providerId, visit.home.id), stay.ended, caseInReach(visit.reach, stay)))
      .groupBy(stay.childId),
  );
  const listing = select({
    ...pick(known, 'id', 'name', 'gender', 'birthDate', 'officeAddress'),
    race: raceOf(known),
    stays: past.stays,
  })
    .from(known)
    .innerJoin(past, joinedOn(is(past.childId, known.id)))
    .where(and(is(known.providerId, visit.home.id), id && is(known.id, id)))
    .orderBy(past.leftOn, 'desc')
    .orderBy(known.id);
  const page = await queryPage(db, listing, query);
  await audit(
    db,
    visit,
    page.items.map((child) => ({
      action: 'child.read',
      providerId: visit.home.id,
      childId: child.id,
      section: 'previous-children',
    })),
  );
  return page;
}

export const previousChild = async (db: Db, visit: HomeVisit, id: string) =>
  (await previousChildren(db, visit, { page: 1, pageSize: 1 }, id)).items[0];
