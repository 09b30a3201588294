import { publishedStaff } from '@hearth/gateway-contract';
import { publishedAssignments, publishedHomes } from '@hearth/provider-records-contract';
import type { Reach } from '@hearth/server/access';
import {
  and,
  exists,
  is,
  isSet,
  lookUp,
  pick,
  plain,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { countyOf, isCounted, teamOf } from '@hearth/server/figures';

/** The counties of the homes that count for the caller, and whoever has been a worker of one. */
export async function readChoices(db: Db, reach: Reach) {
  const [home, given, staff] = [
    rowsOf(publishedHomes),
    rowsOf(publishedAssignments),
    rowsOf(publishedStaff),
  ];
  const counties = await readAll(
    db,
    select({ name: countyOf(home).$notNull() })
      .from(home)
      .distinct()
      .where(and(isSet(home.county), isCounted(reach, home.id))),
  );
  const assigned = select()
    .from(given)
    .where(and(is(given.userId, staff.id), isCounted(reach, given.providerId)));
  const workers = await readAll(
    db,
    select({
      ...pick(staff, 'id', 'name'),
      teamId: teamOf(staff),
      teamName: lookUp(publishedStaff, 'name', teamOf(staff)),
    })
      .from(staff)
      .where(exists(assigned))
      .orderBy(plain(staff.name)),
  );
  const teams = new Map(
    workers.flatMap(({ teamId: id, teamName: name }) => (id && name ? [[id, { id, name }]] : [])),
  );
  return {
    workers,
    teams: [...teams.values()].toSorted((a, b) => a.name.localeCompare(b.name)),
    counties: counties.map(({ name }) => name).toSorted(),
  };
}
