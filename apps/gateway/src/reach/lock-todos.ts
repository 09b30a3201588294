import { publishedCovers, publishedStaff } from '@hearth/gateway-contract';
import { homePaths } from '@hearth/provider-records-contract';
import { and, exists, is, not, NOW, pick, rowsOf, select } from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { forAdmins } from './admin-todos';
import { openHomesOf } from './open-homes';

/** Homes whose worker can no longer do the work are in nobody's own queue. */
export const lockTodos = todoSource({
  ...forAdmins,
  rows(_audience, { reach }) {
    const [staff, cover] = [rowsOf(publishedStaff), rowsOf(publishedCovers)];
    // The offset keeps it to the homes of those few people.
    const homes = openHomesOf(reach, staff.id).offset(sql.lit(0));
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
