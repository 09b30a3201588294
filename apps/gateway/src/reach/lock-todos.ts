import { MANAGE_AGENCY } from '@hearth/contracts';
import { publishedCovers, publishedStaff } from '@hearth/gateway-contract';
import { homePaths, publishedCaseloads, publishedHomes } from '@hearth/provider-records-contract';
import { homeInReach } from '@hearth/server/access';
import { and, exists, is, joinedOn, not, NOW, pick, rowsOf, select } from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';

/** Homes whose worker can no longer do the work are in nobody's own queue. */
export const lockTodos = todoSource({
  kind: 'access',
  about: 'home',
  only: 'staff',
  permission: MANAGE_AGENCY,
  ofAllHomes: true,
  urgent: true,
  rows(_audience, { reach }) {
    const [staff, cover] = [rowsOf(publishedStaff), rowsOf(publishedCovers)];
    const [assigned, home] = [rowsOf(publishedCaseloads), rowsOf(publishedHomes)];
    const homes = select()
      .from(assigned)
      .innerJoin(home, joinedOn(is(home.id, assigned.providerId), home.active))
      .where(and(is(assigned.userId, staff.id), homeInReach(reach, home.id)))
      // The offset keeps it to the homes of those few people.
      .offset(sql.lit(0));
    const covered = select()
      .from(cover)
      .where(and(is(cover.userId, staff.id), cover.standsIn));
    return select({ ...pick(staff, 'id', 'name'), providerId: sql<null>`NULL::uuid`, at: NOW })
      .from(staff)
      .where(and(not(staff.working), exists(homes), not(exists(covered))));
  },
  describe: ({ name }) => ({
    title: { text: 'Hand over the homes of {{name}}', values: { name } },
    detail: { text: 'That login is locked, or its roles no longer allow the work' },
    clock: 'waiting',
    link: homePaths.caseloads,
  }),
});
