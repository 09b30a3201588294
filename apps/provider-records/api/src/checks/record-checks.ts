import { joinNames, phrased } from '@hearth/contracts';
import {
  checks,
  resultFields,
  type CheckChange,
  type NewCheck,
  type Outcome,
  type Reason,
} from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { updateVersion, type Db } from '@hearth/server/database';
import { changedSinceSent, found, idInUse, Problem } from '@hearth/server/http';
import { changesTo, checkFields, findRow, getRow } from '@hearth/server/sections';
import { In } from 'typeorm';
import { applicationUnderWay } from '../applications/read-applications';
import { StoredSubmission } from '../checklist/entities';
import { getItem, requireRead, type ListedItem } from '../checklist/read-checklist';
import { lockChecklist } from '../checklist/submit';
import { tellStaff } from '../checklist/telling';
import { checksTable } from '../tables';

const subjectColumns = { person: 'memberId', vehicle: 'vehicleId', pet: 'petId' } as const;

/** The columns that tie a check to an item. */
export const checkOf = (providerId: string, { typeId, belongsTo, subjectId }: ListedItem) => ({
  providerId,
  typeId,
  ...(belongsTo !== 'home' && { [subjectColumns[belongsTo]]: subjectId }),
});

interface Result {
  id: string;
  outcome: Outcome;
  date: string;
  endDate: string | null;
  notes: string | null;
  fileId?: string | null;
}

/** The trail says which check it was, and never its result: more people read it than may know that. */
const about = ({ home }: HomeVisit, id: string) => ({
  providerId: home.id,
  section: checks.name,
  subjectId: id,
});

/** Adds a check, which stands from then on for the submissions that it `settles`. */
export async function addCheck(
  tx: Db,
  visit: HomeVisit,
  item: ListedItem,
  result: Result,
  settles: { id: string }[],
) {
  if (await tx.existsBy(checksTable.entity, { id: result.id })) throw idInUse();
  await tx.insert(checksTable.entity, {
    ...result,
    ...checkOf(visit.home.id, item),
    applicationId: (await applicationUnderWay(tx, visit.home.id))?.id ?? null,
    recorderId: visit.caller.id,
  });
  const settled = { id: In(settles.map(({ id }) => id)) };
  await tx.update(StoredSubmission, settled, { status: 'accepted', checkId: result.id });
  await audit(tx, visit, { action: 'check.record', ...about(visit, result.id) });
}

/** The one that staff name and, unless each counts by itself, those that came before it, such as a card's other side. */
function accepted({ submissions, metBy }: ListedItem, id: string) {
  const named = found(submissions.find((one) => one.id === id && one.kind !== 'waiver'));
  requireRead(named);
  if (named.status !== 'sent' && named.status !== 'returned')
    throw new Problem(409, 'Someone has already decided on this.');
  if (named.unsigned.length > 0) {
    const names = joinNames(named.unsigned.map(({ name }) => name));
    throw new Problem(409, phrased('This is not yet signed by {{names}}.', { names }));
  }
  const earlier = submissions.filter(
    ({ status, kind, sentAt }) => status === 'sent' && kind !== 'waiver' && sentAt < named.sentAt,
  );
  return metBy === 'reference' ? [named] : [named, ...earlier];
}

/** Nobody enters, or takes back, a bad result unseen. */
async function tellOfFailure(tx: Db, visit: HomeVisit, text: string) {
  for (const whom of ['worker', 'supervisor'] as const)
    await tellStaff(tx, visit, whom, visit.home, { title: { text } });
}

const RESULT_IN = 'A licensing check needs your attention';

export async function recordCheck(tx: Db, visit: HomeVisit, check: NewCheck) {
  const { id, typeId, subjectId, submissionId, ...result } = check;
  await lockChecklist(tx, visit.home.id);
  const earlier = await findRow(tx, checksTable, visit, id);
  if (earlier) {
    const notes = result.notes ?? earlier['notes'] ?? null;
    if (Object.keys(changesTo(earlier, { ...result, notes })).length > 0) throw changedSinceSent();
    return;
  }
  const item = await getItem(tx, visit, { typeId, subjectId });
  await checkFields(tx, resultFields, visit, result);
  // What waits for a signature has been signed on paper.
  const sent = submissionId
    ? accepted(item, submissionId.toLowerCase())
    : item.submissions.filter(({ unsigned }) => unsigned.length > 0);
  const visits = item.submissions.filter(
    ({ kind, status }) => kind === 'appointment' && status === 'asked',
  );
  // So that an export tells two references of one day apart.
  const notes = result.notes ?? sent[0]?.party ?? null;
  await addCheck(tx, visit, item, { ...result, id, notes }, [...sent, ...visits]);
  if (result.outcome === 'Not passed') await tellOfFailure(tx, visit, RESULT_IN);
  if (item.metBy !== 'reference' && result.outcome === 'Passed') {
    const asked = {
      providerId: visit.home.id,
      typeId,
      subjectId,
      kind: 'waiver',
      status: 'sent',
    } as const;
    await tx.update(StoredSubmission, asked, { status: 'withdrawn' });
  }
}

export async function correctCheck(tx: Db, visit: HomeVisit, id: string, change: CheckChange) {
  const { version, ...result } = change;
  await lockChecklist(tx, visit.home.id);
  const stored = await getRow(tx, checksTable, visit, id);
  if (stored.ended || stored['outcome'] !== 'Passed')
    throw new Problem(
      409,
      'Only a check that passed can be corrected. Void any other, and record a new one.',
    );
  await checkFields(tx, resultFields, visit, result, stored);
  const changes = changesTo(stored, result);
  if (Object.keys(changes).length === 0) return;
  await updateVersion(tx, checksTable.entity, { id, version }, result);
  if (result.outcome === 'Not passed') {
    await tx.update<object>(checksTable.entity, { id }, { recordedAt: () => 'now()' });
    await tellOfFailure(tx, visit, RESULT_IN);
  }
  const { date, endDate } = changes;
  const details = { date, endDate, changed: Object.keys(changes).join(', ') };
  await audit(tx, visit, { action: 'check.correct', ...about(visit, id), details });
}

/** What the family or a reference had sent for it waits for staff again. */
export async function voidCheck(tx: Db, visit: HomeVisit, id: string, { reason }: Reason) {
  await lockChecklist(tx, visit.home.id);
  const { ended, version, outcome } = await getRow(tx, checksTable, visit, id);
  if (ended) return;
  if (outcome === 'Not passed') await tellOfFailure(tx, visit, 'A licensing check was voided');
  await updateVersion(tx, checksTable.entity, { id, version }, { voidReason: reason });
  await tx.update(
    StoredSubmission,
    [
      { checkId: id, kind: In(['appointment', 'waiver']) },
      { checkId: id, takenBack: true },
    ],
    { status: 'withdrawn', checkId: null },
  );
  await tx.update(StoredSubmission, { checkId: id }, { status: 'sent', checkId: null });
  await audit(tx, visit, { action: 'check.void', ...about(visit, id) });
}
