// Who may see a completed form.
import { isAgency } from '@hearth/contracts';
import type { FormKindName } from '@hearth/forms-contract';
import {
  aboutChild,
  caseInReach,
  reachesCase,
  type HomeVisit,
  type Reach,
} from '@hearth/server/access';
import {
  and,
  hasRows,
  is,
  isNull,
  not,
  or,
  rowsOf,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { found, notFound } from '@hearth/server/http';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { isStaffsVersion } from '../custom-forms/offered';
import { CompletedForm } from './entities';
import { isNotAnothers } from './personal';
import { standingOf } from './reviews';

/** What staff fill in is theirs until its review is closed. */
const isShared = (form: Table<CompletedForm>) =>
  and(
    not(form.staffOnly),
    or(
      isNull(form.reviewAt),
      not(isStaffsVersion(form.definitionId)),
      is(standingOf(form), 'done'),
    ),
  );

/** A form about no child may name any who was there on its day or since, so it is sealed with them, but not from its author. */
export const builtInSight = (
  { caller, reach }: { caller: Omit<Viewer, 'reach'>; reach: Reach },
  form: Table<CompletedForm>,
) =>
  and(
    !isAgency(caller) && isShared(form),
    isNotAnothers(caller, form),
    or(
      caseInReach(reach, form, sql<Date>`${form.date}::timestamptz`),
      and(is(form.authorId, caller.id), caseInReach(reach, form)),
    ),
  );

export async function requireSight(db: Db, visit: HomeVisit, completed: CompletedForm) {
  if (!reachesCase(visit.reach, visit.home.id, completed.childId)) throw notFound();
  const form = rowsOf(CompletedForm);
  const seen = select()
    .from(form)
    .where(and(is(form.id, completed.id), builtInSight(visit, form)));
  if (completed.designId && !(await hasRows(db, seen))) throw notFound();
}

export async function getCompleted(db: Db, kind: FormKindName, visit: HomeVisit, id: string) {
  const form = found(await db.findOneBy(CompletedForm, { id, kind, providerId: visit.home.id }));
  await requireSight(db, visit, form);
  return form;
}

/** The visit, as the audit trail should have it when a form's file is opened. */
export const aboutForm = (visit: HomeVisit, { childId }: CompletedForm) =>
  childId ? aboutChild(visit, childId) : visit;
