import { addHours } from 'date-fns/addHours';
import { agreementUnsigned } from '@hearth/agreements-contract';
import type { DataOf } from '@hearth/contracts';
import { and, hasRows, isNull, rowsOf, select, type Db } from '@hearth/server/database';
import { OutboxEntry, raise } from '@hearth/server/outbox';
import { sql } from 'kysely';
import { StoredAgreement } from './entities';
import { tellFamily, tellWorker } from './tell';

const ROUNDS = 3;
const HOURS_BETWEEN = 72;

export const remindLater = (tx: Db, agreementId: string, round: number) =>
  raise(tx, agreementUnsigned, { agreementId, round }, addHours(Date.now(), HOURS_BETWEEN));

/** They stop if one falls due while the agreement is withdrawn. */
export async function resumeReminders(tx: Db, agreementId: string) {
  const event = rowsOf(OutboxEntry);
  const pending = select()
    .from(event)
    .where(
      and(isNull(event.doneAt), sql`${event.payload} -> 'data' ->> 'agreementId' = ${agreementId}`),
    );
  if (!(await hasRows(tx, pending))) await remindLater(tx, agreementId, 1);
}

/** With the last reminder, the worker is asked to call. */
export async function remind(tx: Db, { agreementId, round }: DataOf<typeof agreementUnsigned>) {
  const agreement = await tx.findOneBy(StoredAgreement, { id: agreementId, status: 'issued' });
  if (!agreement) return;
  if (!agreement.wantsPaper) await tellFamily(tx, agreement, 'unsigned');
  if (round < ROUNDS) await remindLater(tx, agreementId, round + 1);
  else await tellWorker(tx, agreement, 'unsigned');
}
