// What staff do about an item short of recording its check: return what was sent, set a visit, or have it waived.
import { randomUUID } from 'node:crypto';
import { can } from '@hearth/contracts';
import {
  appointmentFields,
  APPROVE_LICENSES,
  waiverFields,
  type NewAppointment,
  type NewWaiver,
  type Reason,
} from '@hearth/provider-records-contract';
import { personalLogins, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { found, notFound, Problem, refuse } from '@hearth/server/http';
import { checkFields } from '@hearth/server/sections';
import { StoredSubmission } from '../checklist/entities';
import { getItem, getSubmission, requireRead } from '../checklist/read-checklist';
import { addSubmission, lockChecklist, wasSubmitted } from '../checklist/submit';
import { tellFamily, tellStaff } from '../checklist/telling';
import { addCheck } from './record-checks';

const decided = () => new Problem(409, 'Someone has already decided on this.');
const PAST = 'Enter today or a later date';

/** Of a waiver, this declines it. */
export async function returnSubmission(tx: Db, visit: HomeVisit, id: string, { reason }: Reason) {
  const { caller, home } = visit;
  await lockChecklist(tx, home.id);
  const { item, submission } = await getSubmission(tx, visit, id);
  requireRead(submission);
  const { kind, status, senderId, personal, staffOnly } = submission;
  if (kind === 'waiver' && !can(caller, APPROVE_LICENSES))
    throw new Problem(403, 'A supervisor has to decide this.');
  if (status === 'returned' && submission.reason === reason) return;
  if (status !== 'sent' && status !== 'returned') throw decided();
  await tx.update(StoredSubmission, id, { status: 'returned', reason, returnedAt: () => 'now()' });
  await audit(tx, visit, { action: 'checklist.return', providerId: home.id, subjectId: id });
  if (kind === 'waiver') {
    const title = { text: 'A waiver was declined' };
    await tellStaff(tx, visit, 'worker', home, { title, also: senderId });
  } else if (!staffOnly && !item.staffOnly) {
    await tellFamily(tx, visit, home.id, {
      title: { text: 'Something on your license list needs another try' },
      logins:
        personal || item.personal ? await personalLogins(tx, item.subjectId, senderId) : undefined,
    });
  }
}

/** It takes the place of the item's earlier one. */
export async function setAppointment(tx: Db, visit: HomeVisit, appointment: NewAppointment) {
  const { id, typeId, subjectId, date, time } = appointment;
  const { caller, home } = visit;
  await lockChecklist(tx, home.id);
  if (await wasSubmitted(tx, visit, appointment)) return;
  const item = await getItem(tx, visit, appointment);
  await checkFields(tx, appointmentFields, visit, { date, time });
  if (date < home.today) throw refuse('date', PAST);
  const standing = { kind: 'appointment', status: 'asked' } as const;
  const earlier = { ...standing, providerId: home.id, typeId, subjectId };
  await tx.update(StoredSubmission, earlier, { status: 'withdrawn' });
  await addSubmission(tx, visit, home, item, { ...standing, id, date, time, senderId: caller.id });
  if (item.staffOnly) return;
  await tellFamily(tx, visit, home.id, {
    title: { text: 'A visit for your license is set' },
    text: {
      text: time
        ? '{{name, own}}: {{date, day}} at {{time, time}}'
        : '{{name, own}}: {{date, day}}',
      values: { name: item.name, date, time: time ?? '' },
    },
  });
}

export async function askWaiver(tx: Db, visit: HomeVisit, waiver: NewWaiver) {
  const { id, typeId, subjectId, reason: note, until: date } = waiver;
  const { caller, home } = visit;
  await lockChecklist(tx, home.id);
  if (await wasSubmitted(tx, visit, { id, typeId, subjectId, note, date })) return;
  const item = await getItem(tx, visit, waiver);
  await checkFields(tx, waiverFields, visit, { reason: note, until: date });
  if (date && date < home.today) throw refuse('until', PAST);
  if (item.state === 'met') throw new Problem(409, 'This is already done.');
  if (item.waitingOn === 'supervisor')
    throw new Problem(409, 'A waiver has already been asked for.');
  await addSubmission(tx, visit, home, item, {
    ...{ id, note, date },
    ...{ kind: 'waiver', status: 'sent', senderId: caller.id },
  });
  await tellStaff(tx, visit, 'supervisor', home, {
    title: { text: 'A waiver waits for your decision' },
  });
}

export async function grantWaiver(tx: Db, visit: HomeVisit, id: string) {
  const { caller, home } = visit;
  await lockChecklist(tx, home.id);
  const { item, submission } = await getSubmission(tx, visit, id);
  const { kind, status, senderId, senderName, note, date: endDate } = submission;
  if (kind !== 'waiver') throw notFound();
  requireRead(submission);
  if (status === 'accepted') return;
  if (status !== 'sent') throw decided();
  if (senderId === caller.id)
    throw new Problem(403, 'You asked for this, so another supervisor has to approve it.');
  if (endDate && endDate < home.today)
    throw new Problem(409, 'The last day of this waiver has passed.');
  const notes = `${found(note)}\nAsked by ${found(senderName)}, approved by ${caller.name}.`;
  const result = { id: randomUUID(), outcome: 'Waived', date: home.today, endDate, notes } as const;
  await addCheck(tx, visit, item, result, [submission]);
  await tellStaff(tx, visit, 'worker', home, {
    title: { text: 'A waiver was approved' },
    also: senderId,
  });
}
