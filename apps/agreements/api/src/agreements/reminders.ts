import type { Events } from '@hearth/contracts';
import { raise, type Db } from '@hearth/server';
import { StoredAgreement } from './entities';
import { tellFamily, tellWorker } from './tell';

const ROUNDS = 3;
const BETWEEN_MS = 3 * 86_400_000;

export const remindLater = (tx: Db, agreementId: string, round: number) =>
  raise(tx, 'agreement.unsigned', { agreementId, round }, new Date(Date.now() + BETWEEN_MS));

/** With the last reminder, the worker is asked to call. */
export async function remind(tx: Db, { agreementId, round }: Events['agreement.unsigned']) {
  const agreement = await tx.findOneBy(StoredAgreement, { id: agreementId, status: 'issued' });
  if (!agreement) return;
  if (!agreement.wantsPaper) await tellFamily(tx, agreement, 'unsigned');
  if (round < ROUNDS) await remindLater(tx, agreementId, round + 1);
  else await tellWorker(tx, agreement, 'unsigned');
}
