import { agencyToday, fill, joinNames, type PageQuery } from '@hearth/contracts';
import { batchReference, claimReference, milesInAll } from '@hearth/forms-contract';
import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { iso, lockFor, queryPage, type Db } from '@hearth/server/database';
import { found, Problem, refuse } from '@hearth/server/http';
import { toCsv } from '@hearth/server/transfer';
import { IsNull } from 'typeorm';
import { moveClaim } from './decide';
import { Batch, StoredClaim, type StoredTrip } from './entities';

export function listBatches(db: Db, query: PageQuery) {
  const select = `
    SELECT id, 'B-' || number AS reference, paid_on AS "paidOn", ${iso('created_at')} AS "createdAt", claims, total
    FROM forms.batches`;
  return queryPage(db, { select, orderBy: 'number DESC', parameters: [] }, query);
}

/** Takes every approved claim that no batch has. Of two at once, the second finds none. */
export async function makeBatch(tx: Db, visit: Visit, id: string): Promise<void> {
  await lockFor(tx, 'batches');
  if (await tx.existsBy(Batch, { id })) return;
  await tx.insert(Batch, { id });
  const { affected } = await tx.update(
    StoredClaim,
    { status: 'approved', batchId: IsNull() },
    { batchId: id },
  );
  if (!affected) throw new Problem(409, 'No approved claim is waiting for a batch.');
  await tx.update(Batch, id, {
    claims: affected,
    total: found(await tx.sum(StoredClaim, 'total', { batchId: id })),
  });
  await audit(tx, visit, { action: 'batch.create', subjectId: id, details: { claims: affected } });
}

export async function markPaid(tx: Db, visit: Visit, id: string, paidOn: string): Promise<void> {
  found(await tx.findOneBy(Batch, { id }));
  if (paidOn > agencyToday()) throw refuse('paidOn', 'Enter a date that is not in the future');
  const [{ date }] = await tx.query<[{ date: string }]>(
    'SELECT max(date) AS date FROM forms.trips JOIN forms.claims c ON c.id = claim_id WHERE batch_id = $1',
    [id],
  );
  if (paidOn < date)
    throw refuse('paidOn', fill('The last trip in this batch was on {{date, day}}', { date }));
  const { affected } = await tx.update(Batch, { id, paidOn: IsNull() }, { paidOn });
  if (!affected) throw new Problem(409, 'This batch has already been marked paid.');
  for (const claim of await tx.findBy(StoredClaim, { batchId: id })) {
    await moveClaim(tx, visit, 'batch', claim, {
      version: claim.version,
      status: 'paid',
      note: fill('Payment date: {{date, day}}', { date: paidOn }),
    });
  }
  await audit(tx, visit, { action: 'batch.pay', subjectId: id, details: { paidOn } });
}

/** One line for each trip, so that the lines add up to the claims and to the batch. */
export async function batchCsv(db: Db, visit: Visit, id: string) {
  const reference = batchReference(found(await db.findOneBy(Batch, { id })).number);
  const trips = await db.query<(StoredTrip & { claim: number; number: string; name: string })[]>(
    `SELECT t.*, round_trip AS "roundTrip", child_names AS "childNames", c.number AS claim, home.number, home.name
     FROM forms.claims c JOIN forms.trips t ON t.claim_id = c.id JOIN provider_records.published_homes home ON home.id = c.provider_id
     WHERE batch_id = $1 ORDER BY home.number, c.number, position`,
    [id],
  );
  await audit(db, visit, {
    action: 'section.export',
    section: 'batch',
    subjectId: id,
    details: { rows: trips.length },
  });
  const csv = toCsv([
    [
      'batch',
      'claim',
      'providerNumber',
      'providerName',
      'date',
      'children',
      'purpose',
      'authorization',
      'miles',
      'rate',
      'amount',
    ],
    ...trips.map((trip) => [
      reference,
      claimReference(trip.claim),
      trip.number,
      trip.name,
      trip.date,
      joinNames(trip.childNames),
      trip.purpose,
      trip.authorization,
      milesInAll(trip),
      (trip.mills / 1000).toFixed(3),
      (trip.amount / 100).toFixed(2),
    ]),
  ]);
  return { reference, csv };
}
