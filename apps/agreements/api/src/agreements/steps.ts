import { randomUUID } from 'node:crypto';
import {
  agreementLabels,
  agreementMoves,
  dateIn,
  formatDay,
  type AgreementMove,
  type StepKind,
} from '@hearth/contracts';
import { audit, found, lockFor, Problem, type Db } from '@hearth/server';
import { In } from 'typeorm';
import { Step, StoredAgreement } from './entities';

/** Who takes a step. Without a caller, Hearth does. */
export interface Party {
  caller: { id: string; name: string } | null;
  ip: string | null;
}

export const hearth: Party = { caller: null, ip: null };

const LATELY_DAYS = 90;

type Details = Partial<Pick<Step, 'id' | 'comment' | 'signerName' | 'signedOn'>>;

/** Staff who issue a temporary password know it, so a record must say if that happened lately. */
async function temporaryPasswords(db: Db, userId: string, timeZone: string): Promise<string> {
  const issued = await db.query<{ name: string | null; at: Date }[]>(
    `SELECT staff.name, at FROM shared.audit LEFT JOIN gateway.published_users staff ON staff.id = actor_id
     WHERE subject_id = $1 AND action = 'user.temporary-password' AND at > now() - make_interval(days => $2)
     ORDER BY at`,
    [userId, LATELY_DAYS],
  );
  const told = issued.map(
    ({ name, at }) =>
      `${name ?? 'Staff'} issued a temporary password for this login on ${formatDay(dateIn(timeZone, at))}.`,
  );
  return told.length > 0
    ? `${told.join(' ')} It had been changed by the time of this step.`
    : `No temporary password was issued in the ${LATELY_DAYS} days before.`;
}

async function identify(db: Db, { caller }: Party, kind: StepKind, timeZone: string) {
  if (!caller) return 'Automatic';
  const [user] = await db.query<{ username: string; twoStep: boolean }[]>(
    'SELECT username, two_step AS "twoStep" FROM gateway.published_users WHERE id = $1',
    [caller.id],
  );
  const { username, twoStep } = found(user);
  const signedIn = `Signed in as "${username}" with a password${twoStep ? ' and a two-step code' : ''}.`;
  if (kind !== 'sign' && kind !== 'reject') return signedIn;
  return `${signedIn} Typed the password again for this step. ${await temporaryPasswords(db, caller.id, timeZone)}`;
}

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
      ip: party.ip,
      identified: await identify(tx, party, kind, timeZone),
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
  const { affected } = await tx.update(
    StoredAgreement,
    { id, status: In([...from]) },
    { ...changes, status: to, movedAt: new Date() },
  );
  if (!affected) {
    const { status } = await tx.findOneByOrFail(StoredAgreement, { id });
    throw new Problem(409, `This agreement is now: ${agreementLabels[status]}.`);
  }
  await addStep(tx, party, agreement, kind, details);
  return true;
}

export const stepsOf = (db: Db, agreementId: string) =>
  db.find(Step, { where: { agreementId }, order: { number: 'ASC' } });
