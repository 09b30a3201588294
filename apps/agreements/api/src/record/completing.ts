import type { pdfSealed } from '@hearth/agreements-contract';
import type { DataOf } from '@hearth/contracts';
import type { HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { awaitPdf } from '@hearth/server/files';
import { Problem } from '@hearth/server/http';
import { orderSealedPdf } from '@hearth/server/outbox';
import { IsNull } from 'typeorm';
import { holds, isOutdated } from '../agreements/conditions';
import { Step, StoredAgreement } from '../agreements/entities';
import { getAgreement } from '../agreements/read-agreements';
import { issueDate, move, stepsOf } from '../agreements/steps';
import { tellFamily } from '../agreements/tell';
import { documentOf, pdfName } from './document';

async function requireSealable(tx: Db, { caller }: HomeVisit, agreement: StoredAgreement) {
  const paper = await tx.findOneBy(Step, { agreementId: agreement.id, kind: 'file-paper' });
  if (paper?.byId === caller.id)
    throw new Problem(403, 'You filed the paper copy, so someone else must acknowledge it.');
  if (paper?.signedOn && paper.signedOn < (await issueDate(tx, agreement)))
    throw new Problem(
      409,
      'Its signature is dated before it was issued. Withdraw it, and issue it again.',
    );
}

export async function acknowledge(
  tx: Db,
  visit: HomeVisit,
  id: string,
  details: { id: string; comment: string | null },
): Promise<void> {
  const agreement = await getAgreement(tx, visit, id);
  // Asked before the move: a completed agreement of a stay that has ended is never out of date.
  const outdated = await holds(tx, agreement, isOutdated);
  if (!(await move(tx, visit, agreement, 'acknowledge', details))) return;
  if (outdated)
    throw new Problem(
      409,
      'The rate or the begin date has changed since this agreement was issued. Replace it.',
    );
  const completed = await tx.findOneByOrFail(StoredAgreement, { id });
  await requireSealable(tx, visit, completed);
  await orderSealedPdf(tx, id, {
    document: documentOf(completed, await stepsOf(tx, id)),
    ...pdfName(completed),
    providerId: completed.providerId,
    childId: completed.childId,
  });
  await tellFamily(tx, completed, 'completed');
}

export async function keepSeal(tx: Db, { subjectId, fileId, sha256 }: DataOf<typeof pdfSealed>) {
  await tx.update(
    StoredAgreement,
    { id: subjectId, sealedId: IsNull() },
    { sealedId: fileId, sealedSha256: sha256 },
  );
}

/** Waits, if the agreement was completed only a moment ago. */
export const sealedFileId = (db: Db, id: string) =>
  awaitPdf(async () => (await db.findOneByOrFail(StoredAgreement, { id })).sealedId);
