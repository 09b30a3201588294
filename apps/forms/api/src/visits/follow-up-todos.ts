import { agencyWide, verbatim } from '@hearth/contracts';
import { formPaths } from '@hearth/forms-contract';
import { publishedCovers, publishedStaff } from '@hearth/gateway-contract';
import { publishedCaseloads } from '@hearth/provider-records-contract';
import { known } from '@hearth/server/access';
import {
  and,
  arrayOf,
  exists,
  is,
  isAnyOf,
  isNull,
  joinedOn,
  lookUp,
  not,
  or,
  pick,
  rowsOf,
  select,
  startOfDay,
  type Table,
} from '@hearth/server/database';
import { todoSource, type Viewer } from '@hearth/server/todos';
import { sql, type Expression } from 'kysely';
import { FollowUp, visitReference, visitRows } from './entities';
import { stands, visitInSight } from './sight';
import { ofStaff } from './todos';

/** The owner is at work for this home: as its worker, the worker's supervisor or cover, or for the whole agency. */
function ownerStillAnswers({ ownerId }: Table<FollowUp>, workerId: Expression<string | null>) {
  const [owner, cover] = [rowsOf(publishedStaff), rowsOf(publishedCovers)];
  const covers = select()
    .from(cover)
    .where(and(is(cover.userId, workerId), is(cover.coverId, owner.id)));
  const answers = or(
    is(owner.id, workerId),
    is(owner.id, lookUp(publishedStaff, 'supervisorId', workerId)),
    exists(covers),
    sql`${owner.roles}::text[] && ${[...agencyWide]}::text[]`,
  );
  return exists(
    select()
      .from(owner)
      .where(and(is(owner.id, ownerId), owner.working, answers)),
  );
}

/** They are their owner's, and the owner's cover's. When the owner has left the home, they pass to its worker. */
export const followUpTodos = todoSource({
  ...ofStaff,
  about: 'home',
  rows(_: unknown, viewer: Viewer) {
    const [followUp, row] = [rowsOf(FollowUp), visitRows()];
    const [cover, caseload] = [rowsOf(publishedCovers), rowsOf(publishedCaseloads)];
    const covered = select(pick(cover, 'userId'))
      .from(cover)
      .where(and(is(cover.coverId, viewer.id), cover.standsIn));
    const people = sql<string[]>`(${arrayOf(covered)} || ${viewer.id}::uuid)`;
    const homes = select(pick(caseload, 'providerId'))
      .from(caseload)
      .where(isAnyOf(caseload.userId, people));
    const home = known.homes.answer;
    const workerId = lookUp(home, 'workerUserId', followUp.providerId);
    const isOwn = isAnyOf(followUp.ownerId, people);
    const isOfOwnHome = isAnyOf(followUp.providerId, sql<string[]>`${arrayOf(homes)}::uuid[]`);
    return select({
      ...pick(followUp, 'id', 'providerId', 'visitId', 'task'),
      ...pick(row, 'contact', 'number'),
      at: startOfDay(followUp.dueDate, lookUp(home, 'timeZone', followUp.providerId).$notNull()),
    })
      .from(followUp)
      .innerJoin(row, joinedOn(is(row.id, followUp.visitId)))
      .where(
        and(
          isNull(followUp.doneOn),
          or(isOwn, and(isOfOwnHome, not(ownerStillAnswers(followUp, workerId)))),
          stands(row),
          visitInSight(viewer, row),
        ),
      );
  },
  describe: ({ visitId, task, ...visit }) => ({
    title: verbatim(task),
    detail: { text: 'Follow-up from {{reference}}', values: { reference: visitReference(visit) } },
    clock: 'due',
    link: `${formPaths.viewVisit}?id=${visitId}`,
  }),
});
