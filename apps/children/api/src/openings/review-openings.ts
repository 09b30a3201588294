import {
  childPaths,
  publishedChildren,
  REVIEW_OPENINGS,
  type Opening,
} from '@hearth/children-contract';
import { can, MANAGE_AGENCY, type Page, type PageQuery } from '@hearth/contracts';
import { publishedCovers, publishedStaff } from '@hearth/gateway-contract';
import { notSealed, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  compare,
  exists,
  is,
  isNull,
  iso,
  isSet,
  joinedOn,
  lookUp,
  or,
  pick,
  queryPage,
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { todoSource, type Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { IsNull } from 'typeorm';
import { isSealed } from './is-sealed';
import { StoredOpening } from './opening.entity';

type Openings = Table<StoredOpening>;

/** The supervisor of whoever opened the record, if they have one who is at work as one. */
function supervisorOf({ userId }: Openings) {
  const [worker, supervisor] = [rowsOf(publishedStaff), rowsOf(publishedStaff)];
  return scalar(
    select(pick(supervisor, 'id'))
      .from(worker)
      .innerJoin(
        supervisor,
        joinedOn(
          is(supervisor.id, worker.supervisorId),
          supervisor.working,
          sql`'Supervisor' = ANY(${supervisor.roles})`,
        ),
      )
      .where(is(worker.id, userId)),
  );
}

/** The viewer is that supervisor, or covers them. */
function isOfTeam({ id }: Viewer, opening: Openings) {
  const cover = rowsOf(publishedCovers);
  return or(
    is(supervisorOf(opening), id),
    exists(
      select()
        .from(cover)
        .where(and(is(cover.userId, supervisorOf(opening)), is(cover.coverId, id))),
    ),
  );
}

const isShownTo = (viewer: Viewer, opening: Openings) =>
  and(
    notSealed(viewer.reach, opening.childId),
    !can(viewer, MANAGE_AGENCY) && isOfTeam(viewer, opening),
  );

/** Those that wait for a review first, then the latest. */
export function listOpenings(
  db: Db,
  { caller, reach }: Visit,
  query: PageQuery,
): Promise<Page<Opening>> {
  const opening = rowsOf(StoredOpening);
  const openings = select({
    ...pick(opening, 'id', 'childId', 'reason'),
    childName: lookUp(publishedChildren, 'name', opening.childId).$notNull(),
    userName: lookUp(publishedStaff, 'name', opening.userId).$notNull(),
    at: iso(opening.at),
    until: iso(opening.until),
    reviewedBy: lookUp(publishedStaff, 'name', opening.reviewedBy),
    own: is(opening.userId, caller.id),
  })
    .from(opening)
    .where(isShownTo({ ...caller, reach }, opening))
    .orderBy(isSet(opening.reviewedBy))
    .orderBy(opening.at, 'desc');
  return queryPage(db, openings, query);
}

export async function reviewOpening(tx: Db, visit: Visit, id: string): Promise<void> {
  const { caller, reach } = visit;
  const opening = rowsOf(StoredOpening);
  const { childId, userId } = await readOne(
    tx,
    select(pick(opening, 'childId', 'userId'))
      .from(opening)
      .where(and(is(opening.id, id), isShownTo({ ...caller, reach }, opening))),
  );
  if (userId === caller.id)
    throw new Problem(403, 'You opened this record, so someone else must review it.');
  const { affected } = await tx.update(
    StoredOpening,
    { id, reviewedBy: IsNull() },
    { reviewedBy: caller.id },
  );
  if (affected) await audit(tx, visit, { action: 'child.review-opening', childId, subjectId: id });
}

/**
 * It waits on an Admin too if the worker has no supervisor at work, or if the child has been sealed since.
 * The supervisor need not reach the child, so it is about no case.
 */
export const openingTodos = todoSource({
  kind: 'access',
  about: 'home',
  only: 'staff',
  permission: REVIEW_OPENINGS,
  ofAllHomes: true,
  rows(_audience, viewer) {
    const [opening, cover] = [rowsOf(StoredOpening), rowsOf(publishedCovers)];
    const isAway = exists(
      select()
        .from(cover)
        .where(is(cover.userId, supervisorOf(opening))),
    );
    return select({
      ...pick(opening, 'id', 'at'),
      providerId: sql<null>`NULL::uuid`,
      name: lookUp(publishedStaff, 'name', opening.userId).$notNull(),
      child: lookUp(publishedChildren, 'name', opening.childId).$notNull(),
    })
      .from(opening)
      .where(
        and(
          isNull(opening.reviewedBy),
          compare(opening.userId, '<>', viewer.id),
          notSealed(viewer.reach, opening.childId),
          or(
            isOfTeam(viewer, opening),
            can(viewer, MANAGE_AGENCY) &&
              or(isNull(supervisorOf(opening)), isAway, isSealed(opening.childId)),
          ),
        ),
      );
  },
  describe: ({ name, child }) => ({
    title: { text: 'Review why {{name}} opened a record', values: { name } },
    detail: { text: '{{name}}', values: { name: child } },
    clock: 'waiting',
    link: childPaths.openings,
  }),
});
