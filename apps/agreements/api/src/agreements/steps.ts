import { randomUUID } from 'node:crypto';
import {
  agreementLabels,
  agreementMoves,
  type AgreementMove,
  type StepKind,
} from '@hearth/agreements-contract';
import { dateIn, phrased } from '@hearth/contracts';
import { audit } from '@hearth/server/audit';
import { lockFor, type Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { In } from 'typeorm';
import { identify, type Party } from '../record/identity';
import { holds, takesPaper } from './conditions';
import { Step, StoredAgreement } from './entities';

type Details = Partial<Pick<Step, 'id' | 'comment' | 'signerName' | 'signedOn' | 'language'>>;

export async function addStep(
  tx: Db,
  party: Party,
  agreement: StoredAgreement,
  kind: StepKind,
  { id = randomUUID(), ...details }: Details = {},
): Promise<void> {
  const { providerId, childId, timeZone } = agreement;
  const insert = tx
    .createQueryBuilder()
    .insert()
    .into(Step)
    .values({
      ...details,
      id,
      kind,
      agreementId: agreement.id,
      byId: party.caller?.id,
      byName: party.caller?.name ?? 'Hearth',
      ...(await identify(tx, party, kind, timeZone)),
    });
  // Only a person's first look counts, and the audit trail has it as a read.
  await insert
    .orIgnore(kind === 'view')
    .updateEntity(false)
    .execute();
  if (kind === 'view') return;
  await audit(tx, party, {
    action: 'agreement.step',
    providerId,
    childId,
    section: 'agreements',
    subjectId: agreement.id,
    details: { step: kind },
  });
}

/** The one way in which an agreement changes state. Returns false if this very step was taken before. */
export async function move(
  tx: Db,
  party: Party,
  agreement: StoredAgreement,
  kind: AgreementMove,
  details: Details,
  changes: Partial<StoredAgreement> = {},
): Promise<boolean> {
  const { id } = agreement;
  await lockFor(tx, agreement.placementId);
  const earlier = details.id && (await tx.findOneBy(Step, { id: details.id }));
  if (earlier) {
    if (earlier.agreementId === id && earlier.kind === kind) return false;
    throw new Problem(409, 'Another answer was already saved. Open the agreement again.');
  }
  const { from, to } = agreementMoves[kind];
  const allowed = kind !== 'file-paper' || (await holds(tx, agreement, takesPaper));
  const { affected } = await tx.update(
    StoredAgreement,
    { id, status: In(allowed ? [...from] : []) },
    { status: to, ...changes, movedAt: new Date() },
  );
  if (!affected) {
    const { status } = await tx.findOneByOrFail(StoredAgreement, { id });
    throw new Problem(
      409,
      phrased('This agreement is now: {{status, term}}.', { status: agreementLabels[status] }),
    );
  }
  await addStep(tx, party, agreement, kind, details);
  return true;
}

export const stepsOf = (db: Db, agreementId: string) =>
  db.find(Step, { where: { agreementId }, order: { number: 'ASC' } });

/** On the home's calendar. Nobody can have signed the text before that day. */
export async function issueDate(db: Db, { id, timeZone }: StoredAgreement): Promise<string> {
  return dateIn(timeZone, (await db.findOneByOrFail(Step, { agreementId: id, kind: 'issue' })).at);
}
