import {
  lacksTimes,
  type DoseChange,
  type Order,
  type Timing,
} from '@hearth/children-contract';
import { isAgency, type Row, type Values } from '@hearth/contracts';
import { todayOf, type ChildVisit, type RowVisit } from '@hearth/server/access';
import { and, is, lockFor, pick, readFirst, select, type Db } from '@hearth/server/database';
import { found, Problem, refuse, stale } from '@hearth/server/http';
import {
  changeRow,
  createRow,
  findRow,
  getRow,
  type SectionTable,
} from '@hearth/server/sections';
import { doseTable, orderRows, orderTable } from './medication.tables';
import { readOrders } from './read-orders';
import { tellHomes, tellWorker } from './tell';

const childOf = ({ child }: RowVisit) => found(child).id;

function marksOf(tx: Db, visit: RowVisit, id: string) {
  const order = orderRows();
  return readFirst(
    tx,
    select(pick(order, 'replacesId', 'replacedEnd'))
      .from(order)
      .where(and(is(order.id, id), is(order.childId, childOf(visit)))),
  );
}

const setEnd = (tx: Db, visit: RowVisit, { id, version }: Row, endDate: unknown) =>
  changeRow(tx, orderTable, visit, id, { version, endDate: endDate as string | null });

/** Ends an order on the day that its successor begins, unless it has ended by then. */
async function giveWay(tx: Db, visit: RowVisit, old: Row, day: string) {
  const last = [day, old['beginDate'] ?? day].toSorted().at(-1) ?? day;
  if (!old['endDate'] || old['endDate'] > last) await setEnd(tx, visit, old, last);
  return { replacesId: old.id, replacedEnd: old['endDate'] ?? null };
}

/** A changed dose ends one order and starts the next. Sent twice, it does so once. */
export async function changeDose(tx: Db, visit: ChildVisit, oldId: string, change: DoseChange) {
  const { version, ...next } = change;
  await lockFor(tx, oldId);
  if ((await marksOf(tx, visit, next.id))?.replacesId === oldId)
    return getRow(tx, orderTable, visit, next.id);
  const old = await getRow(tx, orderTable, visit, oldId);
  if (old.version !== version) throw stale();
  if (old.ended) throw new Problem(409, 'This medication has ended. Add it again instead.');
  if (next.beginDate < String(old['beginDate'] ?? ''))
    throw refuse('beginDate', 'This cannot be before the present dose began');
  const link = await giveWay(tx, visit, old, next.beginDate);
  const row = await createRow(tx, orderTable, visit, next);
  await tx.update(orderTable.entity, { id: row.id }, link);
  return row;
}

/** The new order is called off, and the one before goes on as if nothing had happened. */
export async function undoChange(tx: Db, visit: ChildVisit, id: string) {
  await lockFor(tx, id);
  const { replacesId, replacedEnd } = found(await marksOf(tx, visit, id));
  const row = await getRow(tx, orderTable, visit, id);
  if (!replacesId || row.ended) throw new Problem(409, 'There is no change of dose to undo.');
  if (await tx.existsBy(orderTable.entity, { childId: childOf(visit), replacesId: id }))
    throw new Problem(409, 'This dose has been changed again. Undo that first.');
  await tx.update(orderTable.entity, { id }, { replacesId: null, replacedEnd: null });
  await setEnd(tx, visit, row, row['beginDate'] ?? todayOf(visit));
  await setEnd(tx, visit, await getRow(tx, orderTable, visit, replacesId), replacedEnd);
}

/** The home that gives a medication knows its times, where the record has none. */
export async function giveTimes(tx: Db, visit: ChildVisit, id: string, timing: Timing) {
  const { caller, child } = visit;
  const order = found((await readOrders(tx, [child.id])).find((one) => one.id === id));
  if (!order.homeMayTime)
    throw new Problem(409, 'Staff have set the times of this medication. Ask for an update.');
  if (lacksTimes(timing)) throw refuse('times', 'Enter a time, or tick "Only as needed"');
  const { version } = await changeRow(tx, orderTable, visit, id, timing);
  await tx.update(orderTable.entity, { id }, { timedByHome: version });
  const title = { text: 'A family has set the times of a medication' };
  if (!isAgency(caller)) await tellWorker(tx, child.id, { title, about: id });
}

/** What a carer acts on. */
const INSTRUCTIONS: (keyof Order)[] = [
  ...(['medication', 'strength', 'dosage', 'route', 'frequency', 'frequencyNotes'] as const),
  ...(['asNeeded', 'times', 'days', 'dailyLimit', 'leastGap', 'beginDate', 'endDate'] as const),
];

const BOTH_WAYS = 'A medication has times or is as needed, not both. Enter each as its own.';
const isBothWays = ({ asNeeded, times }: Values) => Boolean(asNeeded && times);

export const orderRules = {
  checkImport: async (_db, rows) =>
    rows
      .filter(({ row }) => isBothWays(row))
      .map(({ line }) => ({ line, field: 'times', message: BOTH_WAYS })),

  async afterWrite(tx, visit, row, was) {
    if (isBothWays(row)) throw refuse('times', BOTH_WAYS);
    if (was && INSTRUCTIONS.every((name) => was[name] === row[name])) return;
    // No gap opens, and no day has both doses, when the day of a change is corrected.
    if (was && row['beginDate'] && row['beginDate'] !== was['beginDate']) {
      const { replacesId } = found(await marksOf(tx, visit, row.id));
      const old = replacesId && (await getRow(tx, orderTable, visit, replacesId));
      if (old && old['endDate'] === was['beginDate']) {
        if (row['beginDate'] < (old['beginDate'] ?? ''))
          throw refuse('beginDate', 'This cannot be before the present dose began');
        await setEnd(tx, visit, old, row['beginDate']);
      }
    }
    const childId = childOf(visit);
    const title = { text: 'A medication has changed' };
    await tellHomes(tx, childId, { title, about: childId, senderId: visit.caller.id });
  },

  async afterAccept(tx, visit, row, { id, proposal, createdAt }) {
    const childId = childOf(visit);
    const { replacesId } = proposal as Partial<Order>;
    const old = replacesId && (await findRow(tx, orderTable, visit, replacesId));
    const link = old && (await giveWay(tx, visit, old, String(row['beginDate'] ?? todayOf(visit))));
    await tx.update<object>(orderTable.entity, { id: row.id }, { ...link, timedAt: createdAt });
    await tx.update(doseTable.entity, { childId, orderId: id }, { orderId: row.id });
  },
} satisfies Partial<SectionTable>;
