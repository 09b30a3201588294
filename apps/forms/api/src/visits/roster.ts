// The names that a blank visit or note needs. A worker's device keeps them, so they hold nothing else.
import { publishedStays } from '@hearth/children-contract';
import type { RosterHome } from '@hearth/forms-contract';
import { publishedStaff } from '@hearth/gateway-contract';
import { adultTypes, publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import {
  caseInReach,
  caseloadOf,
  homeInReach,
  nameKnownTo,
  requireCase,
  type HomeVisit,
  type Visit,
} from '@hearth/server/access';
import {
  and,
  compare,
  is,
  isAmong,
  isAnyOf,
  isNull,
  jsonListOf,
  lateral,
  listWhere,
  lookUp,
  or,
  pick,
  plain,
  plusDays,
  readAll,
  rowsOf,
  select,
  type Condition,
  type Db,
  type RowIn,
  type Table,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';

type Homes = Table<RowIn<typeof publishedHomes>>;

/** So that a visit can still be written up after a child has left. */
const DAYS_KEPT = 31;

async function rosterOf(
  db: Db,
  { caller, reach }: Visit,
  which: (home: Homes) => Condition,
  lately: boolean,
): Promise<RosterHome[]> {
  const [home, member, stay, staff] = [
    rowsOf(publishedHomes),
    rowsOf(publishedMembers),
    rowsOf(publishedStays),
    rowsOf(publishedStaff),
  ];
  const child = lateral(
    select({
      id: stay.childId,
      name: nameKnownTo(home.id, stay.childId).$notNull(),
      stays: jsonListOf(pick(stay, 'beginDate', 'endDate'), stay.beginDate),
    })
      .from(stay)
      .where(
        and(
          is(stay.providerId, home.id),
          or(stay.current, stay.ended),
          lately &&
            or(isNull(stay.endDate), compare(stay.endDate, '>=', plusDays(home.today, -DAYS_KEPT))),
          caseInReach(reach, stay),
        ),
      )
      .groupBy(stay.childId),
  );
  const isAdult = and(
    is(member.providerId, home.id),
    lately && member.active,
    isAmong(member.type, adultTypes),
  );
  const answersForHome = or(
    is(staff.id, home.workerUserId),
    is(staff.id, lookUp(publishedStaff, 'supervisorId', home.workerUserId)),
  );
  const homes = await readAll(
    db,
    select({
      ...pick(home, 'id', 'name', 'number', 'timeZone', 'state'),
      members: listWhere(pick(member, 'id', 'name', 'active'), member, isAdult, member.name),
      children: listWhere(pick(child, 'id', 'name', 'stays'), child, and(), plain(child.name)),
      staff: listWhere(
        pick(staff, 'id', 'name'),
        staff,
        and(answersForHome, staff.working, compare(staff.id, '<>', caller.id)),
        staff.name,
      ),
    })
      .from(home)
      .where(and(which(home), homeInReach(reach, home.id)))
      .orderBy(plain(home.name))
      .orderBy(home.id),
  );
  return homes.map((one) => ({ ...one, staff: [pick(caller, 'id', 'name'), ...one.staff] }));
}

/** The open homes of the caller's caseload, with the children who live there or have just left. */
export async function readRoster(db: Db, visit: Visit) {
  const ids = await caseloadOf(db, visit);
  return rosterOf(db, visit, (home) => and(isAnyOf(home.id, ids), home.active), true);
}

/** One home, with every child and adult who ever lived there. */
export async function readRosterHome(db: Db, visit: HomeVisit) {
  const roster = found((await rosterOf(db, visit, (home) => is(home.id, visit.home.id), false))[0]);
  requireCase(visit, roster.children[0]?.id);
  return roster;
}
