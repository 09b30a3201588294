import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import {
  missingTicks,
  paperFields,
  type paperCopySchema,
  type rejectionSchema,
  type signatureSchema,
} from '@hearth/agreements-contract';
import { phrased } from '@hearth/contracts';
import { adultsOf, readProof, type HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { requireOwnUploads } from '@hearth/server/files';
import { invalid, Problem, refuse } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { checkFields } from '@hearth/server/sections';
import type { output } from 'zod';
import { holds, isOutdated, isSignable } from './conditions';
import { getAgreement } from './read-agreements';
import { issueDate, move } from './steps';
import { tellFamily, tellWorker } from './tell';

export type Signature = output<typeof signatureSchema>;
export type Rejection = output<typeof rejectionSchema>;
export type PaperCopy = output<typeof paperCopySchema>;

/** The agreement and its signer, once it is certain who answers and to which text. */
async function answered(
  tx: Db,
  secretKey: string,
  visit: HomeVisit,
  id: string,
  { memberId, textSha256, proof }: Signature | Rejection,
) {
  const agreement = await getAgreement(tx, visit, id);
  if (memberId !== visit.caller.memberId)
    throw new Problem(403, 'You can sign only for yourself. Others sign with their own login.');
  const provenBy = readProof(secretKey, proof, visit.caller.id, agreement.id);
  if (!provenBy) throw refuse('password', 'Please fill in the password');
  if (textSha256 !== agreement.textSha256)
    throw new Problem(409, 'This is not the text that you were shown. Open the agreement again.');
  // The event that withdraws it may still be on its way.
  if (agreement.status === 'issued' && !(await holds(tx, agreement, isSignable)))
    throw new Problem(409, 'This placement has ended, so there is nothing to sign.');
  return { agreement, signer: { ...visit, provenBy } };
}

const byCaller = ({ caller, home }: HomeVisit, { id, comment }: Signature | Rejection) => ({
  id,
  comment,
  signerName: caller.name,
  signedOn: home.today,
});

export async function sign(tx: Db, key: string, visit: HomeVisit, id: string, sent: Signature) {
  const { agreement, signer } = await answered(tx, key, visit, id, sent);
  if (agreement.status === 'issued' && (await holds(tx, agreement, isOutdated)))
    throw new Problem(
      409,
      'The rate or the date of this placement has changed, so please do not sign this. Your worker will send a new agreement.',
    );
  const missing = missingTicks(sent);
  if (missing.length > 0) throw invalid(missing);
  const details = { ...byCaller(visit, sent), language: sent.language ?? visit.caller.language };
  if (await move(tx, signer, agreement, 'sign', details, { wantsPaper: false }))
    await tellWorker(tx, agreement, 'signed', sent.comment);
}

export async function reject(tx: Db, key: string, visit: HomeVisit, id: string, sent: Rejection) {
  const { agreement, signer } = await answered(tx, key, visit, id, sent);
  if (await move(tx, signer, agreement, 'reject', byCaller(visit, sent)))
    await tellWorker(tx, agreement, 'rejected', sent.comment);
}

export async function askForPaper(tx: Db, visit: HomeVisit, id: string) {
  const agreement = await getAgreement(tx, visit, id);
  if (agreement.wantsPaper && agreement.status === 'issued') return;
  await move(tx, visit, agreement, 'ask-paper', {}, { wantsPaper: true });
  await tellWorker(tx, agreement, 'paper');
}

export async function filePaper(
  { db, files }: Platform,
  visit: HomeVisit,
  id: string,
  { id: stepId, memberId, signedOn, fileId }: PaperCopy,
) {
  const agreement = await getAgreement(db.manager, visit, id);
  await checkFields(db.manager, { signedOn: paperFields.signedOn }, visit, { signedOn });
  const issuedOn = await issueDate(db.manager, agreement);
  if (signedOn < issuedOn) {
    throw refuse(
      'signedOn',
      phrased('This cannot be before {{date, day}}, when the agreement was issued', {
        date: issuedOn,
      }),
    );
  }
  await requireOwnUploads(db.manager, visit, 'fileId', [fileId]);
  const signer = (await adultsOf(db.manager, visit.home.id)).find((one) => one.id === memberId);
  if (!signer) throw refuse('memberId', 'Choose an adult of this household');
  const hash = createHash('sha256');
  await pipeline(await files.read(fileId), hash);
  const paper = { paperId: fileId, paperSha256: hash.digest('hex'), wantsPaper: false };

  await db.transaction(async (tx) => {
    const details = { id: stepId, signerName: signer.name, signedOn };
    if (!(await move(tx, visit, agreement, 'file-paper', details, paper))) return;
    await tellFamily(tx, agreement, 'filed');
    // Whoever filed it cannot acknowledge it, and is not asked to.
    if (visit.caller.email !== visit.home.workerEmail) await tellWorker(tx, agreement, 'filed');
  });
}
