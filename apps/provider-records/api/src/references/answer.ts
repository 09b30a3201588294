// What the person who was asked does with their link, or leaves undone.
import { isDeepStrictEqual } from 'node:util';
import { isShown, unanswered, type Block, type Fields, type Values } from '@hearth/contracts';
import {
  decliningFields,
  questionnaire,
  type ReferenceAnswer,
  type ReferenceRefusal,
} from '@hearth/provider-records-contract';
import { findHome, hearth, personalLogins, type Actor } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { found, invalid, Problem } from '@hearth/server/http';
import { hashToken } from '@hearth/server/platform';
import { StoredSubmission } from '../checklist/entities';
import { wholeList } from '../checklist/read-checklist';
import { lockChecklist, passOn } from '../checklist/submit';
import { tellFamily } from '../checklist/telling';
import { StoredReferenceLink } from './entities';
import { applicantOf } from './mail-link';

/** It never says why, which is the applicant's business. */
const deadLink = () => new Problem(404, 'This link no longer works.');

/** As the home's list has it, which it leaves with its person. */
async function listed(tx: Db, id: string) {
  const { providerId } = await tx.findOneByOrFail(StoredSubmission, { id });
  await lockChecklist(tx, providerId);
  const home = found(await findHome(tx, providerId));
  return (await wholeList(tx, home))
    .flatMap((item) => item.submissions.map((submission) => ({ home, item, submission })))
    .find(({ submission }) => submission.id === id);
}
type Listed = NonNullable<Awaited<ReturnType<typeof listed>>>;

async function behind(tx: Db, token: string) {
  const link = await tx.findOneBy(StoredReferenceLink, { tokenHash: hashToken(token) });
  const reference = link && (await listed(tx, link.submissionId));
  if (!reference || reference.submission.email !== link.email) throw deadLink();
  return reference;
}

export async function openLink(tx: Db, token: string) {
  const { home, item, submission } = await behind(tx, token);
  if (submission.status !== 'asked') throw deadLink();
  return { applicant: applicantOf(item, home) };
}

export const blocksOf = (fields: Fields, values: Values): Block[] =>
  Object.entries(fields).flatMap(([name, field]) => {
    const text = values[name];
    return isShown(field, values) && typeof text === 'string'
      ? { kind: 'text', label: field.label, text }
      : [];
  });

/** Gives nothing if this very answer has got through before. */
async function settle(
  tx: Db,
  actor: Actor,
  token: string,
  outcome: { status: 'sent' | 'declined'; blocks: Block[] },
) {
  const reference = await behind(tx, token);
  const { id, status, blocks } = reference.submission;
  if (isDeepStrictEqual({ status, blocks }, outcome)) return undefined;
  if (status !== 'asked') throw deadLink();
  await tx.update(StoredSubmission, id, { ...outcome, sentAt: () => 'now()' });
  const action = outcome.status === 'sent' ? 'reference.answer' : 'reference.decline';
  await audit(tx, actor, { action, providerId: reference.home.id, subjectId: id });
  return reference;
}

export async function answerReference(
  tx: Db,
  actor: Actor,
  { token, ...answers }: ReferenceAnswer,
) {
  const errors = unanswered(questionnaire, answers);
  if (errors.length > 0) throw invalid(errors);
  const blocks = blocksOf(questionnaire, answers);
  const reference = await settle(tx, actor, token, { status: 'sent', blocks });
  if (reference) await passOn(tx, actor, reference.home, reference.submission.id);
}

async function giveTurnBack(tx: Db, { home, item, submission }: Listed) {
  if (item.staffOnly || submission.staffOnly || item.state === 'met') return;
  const isPersonal = item.personal || submission.personal;
  await tellFamily(tx, hearth, home.id, {
    title: { text: 'A reference has not come in' },
    logins: isPersonal ? await personalLogins(tx, item.subjectId, submission.senderId) : undefined,
  });
}

export async function declineReference(tx: Db, actor: Actor, { token, ...why }: ReferenceRefusal) {
  const blocks = blocksOf(decliningFields, why);
  const reference = await settle(tx, actor, token, { status: 'declined', blocks });
  if (reference) await giveTurnBack(tx, reference);
}

/** A reminder has set a later date, and a timer of its own. */
export async function tellOfExpiry(tx: Db, { id, date }: { id: string; date: string }) {
  if (!(await tx.existsBy(StoredSubmission, { id, date, status: 'asked' }))) return;
  const reference = await listed(tx, id);
  if (reference?.submission.status === 'expired') await giveTurnBack(tx, reference);
}
