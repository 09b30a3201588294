// Who may see a completed form.
import { isAgency, WITHHELD } from '@hearth/contracts';
import type { FormKindName } from '@hearth/forms-contract';
import {
  aboutChild,
  caseInReach,
  namesSealedChild,
  reachesCase,
  textsIn,
  type HomeVisit,
  type Reach,
  type Visit,
} from '@hearth/server/access';
import {
  and,
  arrayOf,
  compare,
  hasRows,
  is,
  isAnyOf,
  isNull,
  not,
  onlyIf,
  or,
  readValue,
  rowsOf,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { found, notFound, Problem } from '@hearth/server/http';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { isStaffsVersion } from '../custom-forms/offered';
import { CompletedForm, Note } from './entities';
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

/** What others wrote in it, or added to it, names a child who is sealed from the caller. It stays in their lists, and does not open. */
export function isWithheld({ caller, reach }: Visit, form: Table<CompletedForm>) {
  const note = rowsOf(Note);
  const added = select({
    text: sql<string>`string_agg(concat_ws(' ', ${note.text}, ${textsIn(note.answers)}), ' ')`,
  })
    .from(note)
    .where(and(is(note.formId, form.id), compare(note.authorId, '<>', caller.id)));
  const answers = onlyIf(compare(form.authorId, '<>', caller.id), textsIn(form.answers));
  return namesSealedChild(reach, form.providerId, sql`concat_ws(' ', ${answers}, ${added})`);
}

export async function withheldAmong(db: Db, visit: Visit, forms: { id: string }[]) {
  if (visit.reach.sealed.children.length === 0) return [];
  const form = rowsOf(CompletedForm);
  const which = and(
    isAnyOf(
      form.id,
      forms.map(({ id }) => id),
    ),
    isWithheld(visit, form),
  );
  return readValue(db, arrayOf(select({ id: form.id }).from(form).where(which)));
}

export async function requireSight(db: Db, visit: HomeVisit, completed: CompletedForm) {
  if (!reachesCase(visit.reach, visit.home.id, completed.childId)) throw notFound();
  const form = rowsOf(CompletedForm);
  const seen = select()
    .from(form)
    .where(and(is(form.id, completed.id), builtInSight(visit, form)));
  if (completed.designId && !(await hasRows(db, seen))) throw notFound();
  if ((await withheldAmong(db, visit, [completed])).length > 0) throw new Problem(403, WITHHELD);
}

export async function getCompleted(db: Db, kind: FormKindName, visit: HomeVisit, id: string) {
  const form = found(await db.findOneBy(CompletedForm, { id, kind, providerId: visit.home.id }));
  await requireSight(db, visit, form);
  return form;
}

/** The visit, as the audit trail should have it when a form's file is opened. */
export const aboutForm = (visit: HomeVisit, { childId }: CompletedForm) =>
  childId ? aboutChild(visit, childId) : visit;
