import { agreementUnsigned } from '@hearth/agreements-contract';
import type { DataOf } from '@hearth/contracts';
import type { Db } from '@hearth/server/database';
import { raise } from '@hearth/server/outbox';
import { StoredAgreement } from './entities';
import { tellFamily, tellWorker } from './tell';

const ROUNDS = 3;
const BETWEEN_MS = 3 * 86_400_000;

export const remindLater = (tx: Db, agreementId: string, round: number) =>
  raise(tx, agreementUnsigned, { agreementId, round }, new Date(Date.now() + BETWEEN_MS));

/** They stop if one falls due while the agreement is withdrawn. */
export async function resumeReminders(tx: Db, agreementId: string) {
  const pending = await tx.query<unknown[]>(
    `SELECT FROM shared.outbox WHERE done_at IS NULL AND payload -> 'data' ->> 'agreementId' = $1`,
    [agreementId],
  );
  if (pending.length === 0) await remindLater(tx, agreementId, 1);
}

/** With the last reminder, the worker is asked to call. */
export async function remind(tx: Db, { agreementId, round }: DataOf<typeof agreementUnsigned>) {
  const agreement = await tx.findOneBy(StoredAgreement, { id: agreementId, status: 'issued' });
  if (!agreement) return;
  if (!agreement.wantsPaper) await tellFamily(tx, agreement, 'unsigned');
  if (round < ROUNDS) await remindLater(tx, agreementId, round + 1);
  else await tellWorker(tx, agreement, 'unsigned');
}
