// What an applicant, or staff for them, does about a reference.
import { isFamily } from '@hearth/contracts';
import {
  publishedMembers,
  type NewReference,
  type Referee,
} from '@hearth/provider-records-contract';
import { adultsOf, known, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { is, joinedOn, perhaps, readAll, rowsOf, select, type Db } from '@hearth/server/database';
import { found, notFound, Problem, refuse } from '@hearth/server/http';
import { fold } from '@hearth/server/sections';
import { In, Not } from 'typeorm';
import { applicationUnderWay } from '../applications/read-applications';
import { StoredSubmission } from '../checklist/entities';
import { getSubmission, type ListedItem } from '../checklist/read-checklist';
import { addSubmission, itemToSendFor, lockChecklist, wasSubmitted } from '../checklist/submit';
import { StoredReferenceLink } from './entities';
import { mailLink } from './mail-link';

const MOST_REMINDERS = 3;

/** Mail to lee+2@example.org reaches lee@example.org, and Gmail ignores dots. */
const mailboxOf = (email: string) =>
  email
    .toLowerCase()
    .replace(/\+[^@]*/, '')
    .replace(/^.*(?=@gmail\.com$)/, (name) => name.replaceAll('.', ''));

const isSameMailbox = (one: string) => (other: string | null) =>
  other !== null && mailboxOf(one) === mailboxOf(other);

async function addressesOfHome(db: Db, { home }: HomeVisit) {
  const [member, login] = [rowsOf(publishedMembers), rowsOf(known.logins.answer)];
  const people = await readAll(
    db,
    select({ email: member.email, ofLogin: perhaps(login).email })
      .from(member)
      .leftJoin(login, joinedOn(is(login.memberId, member.id)))
      .where(is(member.providerId, home.id)),
  );
  return [home.email, ...people.flatMap(({ email, ofLogin }) => [email, ofLogin])];
}

/** A later application may ask the same people again, and so may one whose reference staff have returned. */
async function requireNewPerson(
  db: Db,
  visit: HomeVisit,
  { typeId, subjectId }: ListedItem,
  { id, name, email }: Referee & { id: string },
) {
  if ((await addressesOfHome(db, visit)).some(isSameMailbox(email)))
    throw refuse('email', 'This address belongs to the household. Ask someone outside it');
  if ((await adultsOf(db, visit.home.id)).some((adult) => fold(adult.name) === fold(name)))
    throw refuse('name', 'This person is in the household. Ask someone outside it');
  const applicationId = (await applicationUnderWay(db, visit.home.id))?.id ?? null;
  const asked = await db.findBy(StoredSubmission, {
    ...{ providerId: visit.home.id, typeId, subjectId, kind: 'reference' },
    ...{ id: Not(id), status: Not(In(['withdrawn', 'returned'])) },
  });
  const others = asked.filter((one) => one.applicationId === applicationId);
  if (others.map((one) => one.email).some(isSameMailbox(email)))
    throw refuse('email', 'This person has already been asked');
  if (others.some(({ party }) => fold(party ?? '') === fold(name)))
    throw refuse('name', 'Someone of this name has already been asked');
}

export async function askReference(
  tx: Db,
  secretKey: string,
  visit: HomeVisit,
  reference: NewReference,
) {
  const { id, typeId, subjectId, name: party, email } = reference;
  await lockChecklist(tx, visit.home.id);
  if (await wasSubmitted(tx, visit, { id, typeId, subjectId, party, email })) return;
  const item = await itemToSendFor(tx, visit, reference);
  if (item.metBy !== 'reference') throw new Problem(409, 'This does not take a reference.');
  await requireNewPerson(tx, visit, item, reference);
  await addSubmission(tx, visit, visit.home, item, {
    ...{ id, party, senderId: visit.caller.id },
    ...{ kind: 'reference', status: 'asked' },
  });
  await mailLink(tx, secretKey, visit, item, reference);
}

async function unanswered(tx: Db, visit: HomeVisit, id: string) {
  await lockChecklist(tx, visit.home.id);
  const { item, submission } = await getSubmission(tx, visit, id);
  if (submission.kind !== 'reference') throw notFound();
  await itemToSendFor(tx, visit, item);
  if (submission.status !== 'asked' && submission.status !== 'expired')
    throw new Problem(409, 'They have already answered.');
  return { item, submission };
}

export async function remindReference(tx: Db, secretKey: string, visit: HomeVisit, id: string) {
  const { item, submission } = await unanswered(tx, visit, id);
  const referee = { id, name: found(submission.party), email: found(submission.email) };
  if (!submission.remindable)
    throw new Problem(409, 'We emailed them less than a day ago. Give them a little time.');
  const mails = await tx.countBy(StoredReferenceLink, { submissionId: id, email: referee.email });
  if (isFamily(visit.caller) && mails > MOST_REMINDERS)
    throw new Problem(409, 'They have had three reminders. Ask someone else, or tell your worker.');
  await requireNewPerson(tx, visit, item, referee);
  await mailLink(tx, secretKey, visit, item, referee);
  await audit(tx, visit, { action: 'reference.remind', providerId: visit.home.id, subjectId: id });
}

/** A new address gets a link, and those that went to the old one die. */
export async function correctReferee(
  tx: Db,
  secretKey: string,
  visit: HomeVisit,
  referee: Referee & { id: string },
) {
  const { id, name, email } = referee;
  const { item, submission } = await unanswered(tx, visit, id);
  if (submission.party === name && submission.email === email) return;
  await requireNewPerson(tx, visit, item, referee);
  await tx.update(StoredSubmission, id, { party: name });
  if (submission.email !== email) await mailLink(tx, secretKey, visit, item, referee);
  await audit(tx, visit, { action: 'reference.correct', providerId: visit.home.id, subjectId: id });
}
