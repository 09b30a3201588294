import { inEnglish, joinNames, phrased, type PageQuery } from '@hearth/contracts';
import { batchReference, claimReference, milesInAll } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { agencyToday, homeInReach, type Reach, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  compare,
  countRows,
  is,
  isAnyOf,
  isNull,
  iso,
  joinedOn,
  lateral,
  lockFor,
  maxOf,
  or,
  pick,
  queryPage,
  readAll,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { found, Problem, refuse } from '@hearth/server/http';
import { toCsv } from '@hearth/server/transfer';
import { sql } from 'kysely';
import { In, IsNull, Not } from 'typeorm';
import { moveClaim } from './decide';
import { Batch, StoredClaim, StoredTrip } from './entities';
import { reachOfPayments, ridersOf } from './riders';

/** Each without the claims of homes that are sealed from the caller. */
export function listBatches(db: Db, { sealed }: Reach, query: PageQuery) {
  const [batch, claim] = [rowsOf(Batch), rowsOf(StoredClaim)];
  const hidden = lateral(
    select({ claims: countRows(), total: sql<number>`coalesce(sum(${claim.total}), 0)` })
      .from(claim)
      .where(
        and(
          is(claim.batchId, batch.id),
          sealed.homes.length > 0 ? isAnyOf(claim.providerId, sealed.homes) : or(),
        ),
      ),
  );
  const batches = select({
    ...pick(batch, 'id', 'paidOn'),
    claims: sql<number>`${batch.claims} - ${hidden.claims}`,
    total: sql<number>`${batch.total} - ${hidden.total}`,
    reference: sql<string>`'B-' || ${batch.number}`,
    createdAt: iso(batch.createdAt),
    forAdmin: and(isNull(batch.paidOn), compare(hidden.claims, '>', 0)),
  })
    .from(batch, hidden)
    .where(compare(batch.claims, '>', hidden.claims));
  return queryPage(db, batches.orderBy(batch.number, 'desc'), query);
}

/** Takes every approved claim that no batch has. Of two at once, the second finds none. */
export async function makeBatch(tx: Db, visit: Visit, id: string): Promise<void> {
  await lockFor(tx, 'batches');
  if (await tx.existsBy(Batch, { id })) return;
  await tx.insert(Batch, { id });
  const { affected } = await tx.update(
    StoredClaim,
    { status: 'approved', batchId: IsNull(), providerId: Not(In(visit.reach.sealed.homes)) },
    { batchId: id },
  );
  if (!affected) throw new Problem(409, 'No approved claim is waiting for a batch.');
  await tx.update(Batch, id, {
    claims: affected,
    total: found(await tx.sum(StoredClaim, 'total', { batchId: id })),
  });
  await audit(tx, visit, { action: 'batch.create', subjectId: id, details: { claims: affected } });
}

/** Until it is paid, it is handled only whole. From two different exports, accounting would pay some claims twice. */
async function wholeBatch(db: Db, { reach }: Visit, id: string): Promise<Batch> {
  const batch = found(await db.findOneBy(Batch, { id }));
  if (
    !batch.paidOn &&
    (await db.existsBy(StoredClaim, { batchId: id, providerId: In(reach.sealed.homes) }))
  )
    throw new Problem(403, 'This batch has claims that you cannot see. Ask an Admin to pay it.');
  return batch;
}

export async function markPaid(tx: Db, visit: Visit, id: string, paidOn: string): Promise<void> {
  const reference = batchReference((await wholeBatch(tx, visit, id)).number);
  if (paidOn > agencyToday(visit)) throw refuse('paidOn', 'Enter a date that is not in the future');
  const [trip, batched] = [rowsOf(StoredTrip), rowsOf(StoredClaim)];
  const { date } = await readOne(
    tx,
    select({ date: maxOf(trip.date) })
      .from(trip)
      .innerJoin(batched, joinedOn(is(batched.id, trip.claimId)))
      .where(is(batched.batchId, id)),
  );
  if (date && paidOn < date)
    throw refuse('paidOn', phrased('The last trip in this batch was on {{date, day}}', { date }));
  const { affected } = await tx.update(Batch, { id, paidOn: IsNull() }, { paidOn });
  if (!affected) throw new Problem(409, 'This batch has already been marked paid.');
  for (const claim of await tx.findBy(StoredClaim, { batchId: id })) {
    await moveClaim(tx, visit, 'batch', claim, {
      version: claim.version,
      status: 'paid',
      note: inEnglish('Payment date: {{date, day}}', { date: paidOn }),
    });
  }
  await audit(tx, visit, { action: 'batch.pay', subjectId: id, details: { reference, paidOn } });
}

/** One line for each trip, so that the lines add up to the claims and to the batch. */
export async function batchCsv(db: Db, visit: Visit, id: string) {
  const reference = batchReference((await wholeBatch(db, visit, id)).number);
  const [claim, driven, home] = [rowsOf(StoredClaim), rowsOf(StoredTrip), rowsOf(publishedHomes)];
  const trips = await readAll(
    db,
    select({
      ...pick(driven, 'date', 'authorization', 'miles', 'roundTrip', 'mills', 'amount'),
      ...ridersOf(reachOfPayments(visit), claim.providerId, driven),
      claim: claim.number,
      ...pick(home, 'number', 'name'),
    })
      .from(claim)
      .innerJoin(driven, joinedOn(is(driven.claimId, claim.id)))
      .innerJoin(home, joinedOn(is(home.id, claim.providerId)))
      .where(and(is(claim.batchId, id), homeInReach(visit.reach, home.id)))
      .orderBy(home.number)
      .orderBy(claim.number)
      .orderBy(driven.position),
  );
  await audit(db, visit, {
    action: 'section.export',
    section: 'batch',
    subjectId: id,
    details: { reference, rows: trips.length },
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
