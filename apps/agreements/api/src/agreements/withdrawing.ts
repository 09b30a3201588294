import { openStatuses, type Withdrawal } from '@hearth/agreements-contract';
import { lockFor, type Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { In } from 'typeorm';
import type { Party } from '../record/identity';
import { StoredAgreement } from './entities';
import { move } from './steps';
import { tellFamily } from './tell';

export const openOf = (tx: Db, placementId: string) =>
  tx.findOneBy(StoredAgreement, { placementId, status: In([...openStatuses]) });

export async function withdraw(
  tx: Db,
  party: Party,
  agreement: StoredAgreement,
  { seen, ...details }: Partial<Withdrawal> & Pick<Withdrawal, 'comment'>,
): Promise<void> {
  await lockFor(tx, agreement.placementId);
  const signed = await tx.existsBy(StoredAgreement, { id: agreement.id, status: 'signed' });
  if (signed && seen === 'issued') {
    throw new Problem(
      409,
      'The family has just signed this agreement. To withdraw it all the same, choose Withdraw again.',
    );
  }
  if (await move(tx, party, agreement, 'withdraw', details))
    await tellFamily(tx, agreement, signed ? 'voided' : 'withdrawn');
}
