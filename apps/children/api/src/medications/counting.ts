import { medicationCounts, type NewCount, type Order } from '@hearth/children-contract';
import { clockAt } from '@hearth/contracts';
import { concerning, type ChildVisit, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { is, iso, lockFor, pick, readAll, select, type Db } from '@hearth/server/database';
import { idInUse, notFound, refuse } from '@hearth/server/http';
import { countRowsOf, countTable } from './medication.tables';
import { instantFor, readDoses } from './read-doses';
import { readOrders } from './read-orders';
import { followStock } from './stock';
import { tellWorker } from './tell';

/** A child's counts, each with what the record expected, and what is left of each controlled order. */
export async function readCounts(db: Db, childId: string, orders: Order[], timeZone: string) {
  const count = countRowsOf();
  const rows = await readAll(
    db,
    select({
      ...pick(count, 'id', 'childId', 'providerId', 'userId', 'orderId', 'medication', 'strength'),
      ...pick(count, 'date', 'time', 'kind', 'quantity', 'note', 'voidReason'),
      at: iso(count.at),
      by: count.countedBy,
    })
      .from(count)
      .where(is(count.childId, childId))
      .orderBy(count.date)
      .orderBy(count.time)
      .orderBy(count.at),
  );
  const counts = rows.map((row) => ({ ...row, at: instantFor(row, timeZone) }));
  const from = counts[0]?.date;
  const doses = from ? await readDoses(db, [childId], { from, to: 'infinity', timeZone }) : [];
  const stocks = orders
    .filter(({ controlled }) => controlled)
    .map((order) => ({ id: order.id, ...followStock(order, counts, doses) }));
  const expected = new Map(stocks.flatMap((stock) => [...stock.expected]));
  return {
    counts: counts.map((one) => ({ ...one, expected: expected.get(one.id) ?? null })),
    left: Object.fromEntries(
      stocks.flatMap(({ id, left }) => (left === undefined ? [] : [[id, left]])),
    ),
  };
}

type Placed = ChildVisit & HomeVisit;

const about = (visit: Placed, subjectId: string) => ({
  ...concerning(visit),
  section: medicationCounts.name,
  subjectId,
});

export async function recordCount(tx: Db, visit: Placed, entry: NewCount) {
  const { caller, home, child } = visit;
  const { id, orderId } = entry;
  await lockFor(tx, `doses of ${child.id}`);
  const earlier = await tx.findOneBy(countTable.entity, { id });
  if (earlier?.['userId'] === caller.id) return;
  if (earlier) throw idInUse();
  const order = (await readOrders(tx, [child.id])).find((one) => one.id === orderId);
  if (!order?.controlled) throw refuse('orderId', 'Only a controlled drug is counted');

  const at = new Date();
  await tx.insert<object>(countTable.entity, {
    ...{ ...entry, childId: child.id, medication: order.medication, strength: order.strength },
    ...{ at, ...clockAt(home.timeZone, at) },
    ...{ providerId: home.id, userId: caller.id, countedBy: caller.name },
  });
  await audit(tx, visit, { action: 'dose.count', ...about(visit, id) });
  const { counts } = await readCounts(tx, child.id, [order], home.timeZone);
  const expected = counts.find((one) => one.id === id)?.expected ?? entry.quantity;
  const title = { text: 'The count of a controlled drug is off' };
  if (expected !== entry.quantity)
    await tellWorker(tx, child.id, { title, about: id, senderId: caller.id }, home.id);
}

/** It stays on the record, struck out. Without a reason, it counts again. */
export async function voidCount(tx: Db, visit: Placed, id: string, voidReason: string | null) {
  const ours = { id, childId: visit.child.id, providerId: visit.home.id };
  const { affected } = await tx.update(countTable.entity, ours, {
    voidReason,
    version: () => 'version + 1',
  });
  if (!affected) throw notFound();
  await audit(tx, visit, {
    action: 'dose.void-count',
    ...about(visit, id),
    details: { voidReason },
  });
}
