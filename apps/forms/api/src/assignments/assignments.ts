import { addDays, shownValues, type Values } from '@hearth/contracts';
import {
  assignmentFields,
  formAssigned,
  type Assignment,
  type AssignmentChange,
  type NewAssignment,
} from '@hearth/forms-contract';
import {
  caseInReach,
  requireCase,
  todayOf,
  type HomeVisit,
  type RowVisit,
} from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  compare,
  countRows,
  derived,
  is,
  isNull,
  joinedOn,
  lateral,
  lockFor,
  or,
  pick,
  readAll,
  rowsOf,
  select,
  updateVersion,
  type Db,
} from '@hearth/server/database';
import { found, idInUse, Problem, refuse } from '@hearth/server/http';
import { raise } from '@hearth/server/outbox';
import { checkFields } from '@hearth/server/sections';
import { IsNull, Not } from 'typeorm';
import { Design } from '../builder/entities';
import { StoredAssignment } from './entities';
import { owed } from './owed';

type Terms = Pick<StoredAssignment, 'repeat' | 'dueDate' | 'days'>;

/** Under a home's path they are that home's own, and otherwise those of every home. */
function scopeOf(visit: RowVisit) {
  const { home } = visit;
  if (home) requireCase(visit as HomeVisit);
  return { providerId: home?.id ?? IsNull() };
}

/** Those of every home and, under a home's path, its own too. What is owed is counted within the caller's reach. */
export async function listAssignments(db: Db, visit: RowVisit, designId: string) {
  const { home, reach } = visit;
  scopeOf(visit);
  const [assignment, due] = [rowsOf(StoredAssignment), derived(owed())];
  const counted = lateral(
    select({ open: countRows(), overdue: countRows(compare(due.date, '<', due.today)) })
      .from(due)
      .where(
        and(
          is(due.assignmentId, assignment.id),
          is(due.designId, designId),
          home && is(due.providerId, home.id),
          caseInReach(reach, due),
        ),
      ),
  );
  const items: Assignment[] = await readAll(
    db,
    select({
      ...pick(assignment, 'id', 'version', 'providerId', 'repeat', 'dueDate', 'days', 'ended'),
      ...pick(counted, 'open', 'overdue'),
    })
      .from(assignment)
      .innerJoin(counted, joinedOn())
      .where(
        and(
          is(assignment.designId, designId),
          or(isNull(assignment.providerId), home && is(assignment.providerId, home.id)),
        ),
      )
      .orderBy(assignment.ended)
      .orderBy(assignment.createdAt, 'desc'),
  );
  return { items };
}

async function checkTerms(tx: Db, visit: RowVisit, sent: Terms, before?: Terms): Promise<Terms> {
  const { repeat, dueDate, days } = shownValues(assignmentFields, { ...sent } as Values) as Terms;
  await checkFields(tx, assignmentFields, visit, { repeat, dueDate, days });
  // Some of the agency's homes may not have reached its day yet.
  const earliest = visit.home?.today ?? addDays(todayOf(visit), -1);
  if (dueDate && dueDate !== before?.dueDate && dueDate < earliest)
    throw refuse('dueDate', 'Enter today or a later day');
  return { repeat, dueDate, days };
}

/** A form may be asked for once on several days, but repeats in one way only. */
async function refuseTwin(tx: Db, visit: RowVisit, id: string, designId: string, terms: Terms) {
  const { repeat, dueDate } = terms;
  const same = { ...scopeOf(visit), id: Not(id), designId, repeat, ended: false };
  if (
    await tx.existsBy(StoredAssignment, {
      ...same,
      ...(repeat === 'once' && dueDate && { dueDate }),
    })
  )
    throw new Problem(409, 'This form is already assigned in this way. Change that assignment.');
}

export async function assign(tx: Db, visit: RowVisit, { id, designId, ...sent }: NewAssignment) {
  const providerId = visit.home?.id ?? null;
  scopeOf(visit);
  await lockFor(tx, `assignments of ${designId}`);
  const earlier = await tx.findOneBy(StoredAssignment, { id });
  if (earlier?.designId === designId && earlier.providerId === providerId) return;
  if (earlier) throw idInUse();
  const design = await tx.findOneBy(Design, { id: designId });
  if (!design?.publishedId || design.retired)
    throw refuse('designId', 'Only a form that is published, and not retired, can be assigned');
  const terms = await checkTerms(tx, visit, sent);
  await refuseTwin(tx, visit, id, designId, terms);
  await tx.insert(StoredAssignment, { id, designId, providerId, ...terms });
  await audit(tx, visit, { action: 'form.assign', providerId, subjectId: id, details: terms });
  await raise(tx, formAssigned, { id, version: 1 });
}

export async function changeAssignment(
  tx: Db,
  visit: RowVisit,
  id: string,
  { version, ended, ...sent }: AssignmentChange,
) {
  const before = found(await tx.findOneBy(StoredAssignment, { id, ...scopeOf(visit) }));
  const { designId, providerId } = before;
  await lockFor(tx, `assignments of ${designId}`);
  const terms = await checkTerms(tx, visit, sent, before);
  if (!ended) await refuseTwin(tx, visit, id, designId, terms);
  const details = { ...terms, ended };
  await updateVersion(tx, StoredAssignment, { id, version }, details);
  await audit(tx, visit, { action: 'form.reassign', providerId, subjectId: id, details });
  if (!ended) await raise(tx, formAssigned, { id, version: version + 1 });
}
