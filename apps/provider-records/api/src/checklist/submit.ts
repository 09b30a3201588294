import { isDeepStrictEqual } from 'node:util';
import { isAgency, isFamily, isNameOf, phrased } from '@hearth/contracts';
import {
  signatureFields,
  uploadFields,
  type ItemKey,
  type NewUpload,
  type Signature,
} from '@hearth/provider-records-contract';
import { known, type Actor, type Home, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  isAnyOf,
  lockFor,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { changedSinceSent, idInUse, Problem, refuse } from '@hearth/server/http';
import { checkFields, fold } from '@hearth/server/sections';

import { applicationUnderWay } from '../applications/read-applications';
import { StoredSubmission } from './entities';
import { getItem, getSubmission, wholeList, type ListedItem } from './read-checklist';
import { tellFamily, tellStaff } from './telling';

/** Every write to a home's checklist or applications takes it first, so each sees what the last one did. */
export const lockChecklist = (tx: Db, homeId: string) => lockFor(tx, `checklist of ${homeId}`);

type Sent = Pick<StoredSubmission, 'id' | 'kind' | 'status' | 'senderId'> &
  Partial<
    Pick<StoredSubmission, 'fileIds' | 'formId' | 'party' | 'blocks' | 'date' | 'time' | 'note'>
  >;

/** Whether this is a second try of one that got through. */
export async function wasSubmitted(
  tx: Db,
  { caller, home }: HomeVisit,
  sent: Partial<StoredSubmission> & { id: string },
) {
  const earlier = await tx.findOneBy(StoredSubmission, { id: sent.id });
  if (!earlier) return false;
  if (earlier.providerId !== home.id || earlier.senderId !== caller.id) throw idInUse();
  if (!isDeepStrictEqual({ ...earlier }, { ...earlier, ...sent })) throw changedSinceSent();
  return true;
}

/** The item, if the caller may send something for it. */
export async function itemToSendFor(tx: Db, visit: HomeVisit, key: ItemKey) {
  const item = await getItem(tx, visit, key);
  if (!item.maySend) throw new Problem(403, 'Someone else has to do this one.');
  return item;
}

/** Tells whoever has to act on something that has come in, or has been signed. A worker hears of the first that waits, and not of each. */
export async function passOn(tx: Db, actor: Actor, home: Home, id: string) {
  const all = (await wholeList(tx, home)).flatMap(({ submissions }) => submissions);
  const waiting = all.filter(({ status, kind }) => status === 'sent' && kind !== 'waiver');
  const sent = waiting.find((one) => one.id === id);
  if (!sent) return;
  if (sent.unsigned.length > 0) {
    if (sent.signatures.length > 0) return;
    const login = rowsOf(known.logins.answer);
    const signers = await readAll(
      tx,
      select(pick(login, 'id'))
        .from(login)
        .where(
          and(
            isAnyOf(
              login.memberId,
              sent.unsigned.map((one) => one.id),
            ),
          ),
        ),
    );
    await tellFamily(tx, actor, home.id, {
      title: { text: 'Something on your license list needs your signature' },
      logins: signers.map((one) => one.id).filter((one) => one !== sent.senderId),
    });
  } else if (waiting.every((one) => one === sent || one.unsigned.length > 0)) {
    if (actor.caller && isAgency(actor.caller)) return;
    await tellStaff(tx, actor, 'worker', home, {
      title: { text: 'A home has sent something to verify' },
    });
  }
}

/** The caller has locked the checklist. */
export async function addSubmission(
  tx: Db,
  actor: Actor,
  home: Home,
  item: ListedItem,
  sent: Sent,
) {
  await tx.insert(StoredSubmission, {
    ...sent,
    ...{ providerId: home.id, typeId: item.typeId, subjectId: item.subjectId },
    ...{ personal: item.personal, staffOnly: item.staffOnly },
    applicationId: (await applicationUnderWay(tx, home.id))?.id ?? null,
  });
  await audit(tx, actor, {
    action: 'checklist.send',
    providerId: home.id,
    subjectId: sent.id,
    details: { kind: sent.kind },
  });
  await passOn(tx, actor, home, sent.id);
}

/** A paper can stand for a form, a course or hours too. */
export async function sendUpload(tx: Db, visit: HomeVisit, upload: NewUpload) {
  const { id, fileIds, note } = upload;
  await lockChecklist(tx, visit.home.id);
  if (await wasSubmitted(tx, visit, upload)) return;
  const item = await itemToSendFor(tx, visit, upload);
  if (item.metBy === 'reference' && !isAgency(visit.caller))
    throw new Problem(403, 'A reference answers the agency directly. Give us their address.');
  await checkFields(tx, uploadFields, visit, { fileIds, note });
  await addSubmission(tx, visit, visit.home, item, {
    ...{ id, fileIds, note },
    ...{ kind: 'upload', status: 'sent', senderId: visit.caller.id },
  });
}

export async function signSubmission(tx: Db, visit: HomeVisit, id: string, signature: Signature) {
  const { caller, home } = visit;
  await lockChecklist(tx, home.id);
  const { submission } = await getSubmission(tx, visit, id);
  if (submission.signatures.some(({ memberId }) => memberId === caller.memberId)) return;
  const signer = submission.unsigned.find((one) => one.id === caller.memberId);
  if (!signer) throw new Problem(409, 'This does not need your signature.');
  await checkFields(tx, signatureFields, visit, signature);
  const others = [...submission.unsigned, ...submission.signatures].filter(
    ({ name }) => name !== signer.name,
  );
  if (
    !isNameOf(signature.name, signer.name) ||
    others.some(({ name }) => fold(name) === fold(signature.name))
  )
    throw refuse('name', phrased('Type your own name, {{name}}', { name: signer.name }));
  const signed = {
    memberId: signer.id,
    name: signer.name,
    typed: signature.name,
    at: new Date().toISOString(),
  };
  await tx.update(StoredSubmission, id, { signatures: [...submission.signatures, signed] });
  await audit(tx, visit, { action: 'checklist.sign', providerId: home.id, subjectId: id });
  await passOn(tx, visit, home, submission.id);
}

/** Takes back what staff have not yet decided on. */
export async function withdrawSubmission(tx: Db, visit: HomeVisit, id: string) {
  const { caller, home } = visit;
  await lockChecklist(tx, home.id);
  const earlier = await tx.findOneBy(StoredSubmission, { id, providerId: home.id });
  if (earlier?.status === 'withdrawn' || earlier?.takenBack) return;
  const { item, submission } = await getSubmission(tx, visit, id);
  if (isFamily(caller) && (!item.maySend || submission.kind === 'appointment'))
    throw new Problem(403, 'Someone else has to do this one.');
  // An applicant could otherwise drop a reference whose answer they fear.
  const isAnswered = submission.status !== 'asked' && submission.status !== 'expired';
  if (isFamily(caller) && submission.kind === 'reference' && isAnswered)
    throw new Problem(409, 'They have already answered.');
  if (['accepted', 'returned'].includes(submission.status))
    throw new Problem(409, 'Staff have already looked at this.');
  // A family takes one that was not passed for undecided. A refusal would tell them.
  await tx.update(
    StoredSubmission,
    id,
    submission.checkId ? { takenBack: true } : { status: 'withdrawn' },
  );
  await audit(tx, visit, { action: 'checklist.withdraw', providerId: home.id, subjectId: id });
  if (submission.kind === 'appointment' && !item.staffOnly)
    await tellFamily(tx, visit, home.id, {
      title: { text: 'A visit for your license was called off' },
      text: { text: '{{name, own}}', values: { name: item.name } },
    });
}
