import { publishedEarlierTeams, publishedStaff } from '@hearth/gateway-contract';
import {
  publishedAssignments,
  publishedEarlierCounties,
  publishedHomes,
} from '@hearth/provider-records-contract';
import type { Reach } from '@hearth/server/access';
import {
  and,
  exists,
  is,
  isAnyOf,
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

/** The counties, workers and teams that the homes which count for the caller have, or have had. */
export async function readChoices(db: Db, reach: Reach) {
  const [home, given, staff] = [
    rowsOf(publishedHomes),
    rowsOf(publishedAssignments),
    rowsOf(publishedStaff),
  ];
  const [left, team] = [rowsOf(publishedEarlierCounties), rowsOf(publishedEarlierTeams)];
  const counties = await readAll(
    db,
    select({ name: countyOf(home).$notNull() })
      .from(home)
      .where(and(isSet(home.county), isCounted(reach, home.id)))
      .union(
        select({ name: countyOf(left).$notNull() })
          .from(left)
          .where(isCounted(reach, left.providerId)),
      ),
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
  const earlier = await readAll(
    db,
    select({ teamId: team.teamId, teamName: lookUp(publishedStaff, 'name', team.teamId) })
      .from(team)
      .where(
        isAnyOf(
          team.userId,
          workers.map(({ id }) => id),
        ),
      ),
  );
  const teams = new Map(
    [...workers, ...earlier].flatMap(({ teamId: id, teamName: name }) =>
      id && name ? [[id, { id, name }]] : [],
    ),
  );
  return {
    workers,
    teams: [...teams.values()].toSorted((a, b) => a.name.localeCompare(b.name)),
    counties: counties.map(({ name }) => name).toSorted(),
  };
}
