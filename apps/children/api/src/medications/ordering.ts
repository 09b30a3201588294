import { randomUUID } from 'node:crypto';
import {
  doseName,
  isAhead,
  lacksTimes,
  medications,
  type DoseChange,
  type Order,
  type Timing,
} from '@hearth/children-contract';
import { addDays, isAgency, phrased, type Row, type Values } from '@hearth/contracts';
import { todayOf, type ChildVisit, type RowVisit } from '@hearth/server/access';
import { and, is, lockFor, pick, readFirst, select, type Db } from '@hearth/server/database';
import { found, Problem, refuse, stale } from '@hearth/server/http';
import { changeRow, createRow, getRow, type SectionTable } from '@hearth/server/sections';
import { orderRows, orderTable } from './medication.tables';
import { readOrders } from './read-orders';
import { tellHomes, tellWorker } from './tell';

const LONGEST_BACK_DAYS = 31;

export const childOf = ({ child }: RowVisit) => found(child).id;

export const lockOrders = (tx: Db, visit: RowVisit) =>
  lockFor(tx, `${medications.name} of ${childOf(visit)}`);

/** An order has one successor at a time, or two doses of one medicine would be due together. */
export function requireChangeable(orders: Order[], old: Order, day: string, today: string) {
  const next = orders.find((one) => one.replacesId === old.id && one.endDate !== one.beginDate);
  if (next?.pending)
    throw new Problem(
      409,
      phrased('A family has already reported {{dose}} in its place. That comes first.', {
        dose: doseName(next),
      }),
    );
  if (next)
    throw new Problem(
      409,
      phrased('This has already been changed to {{dose}}. Change that one instead.', {
        dose: doseName(next),
      }),
    );
  if (!isAhead(old, today))
    throw new Problem(409, 'This medication has ended. Add it again instead.');
  if (day < (old.beginDate ?? day))
    throw refuse('beginDate', 'This cannot be before the present dose began');
  if (day < addDays(today, -LONGEST_BACK_DAYS))
    throw refuse('beginDate', 'This is more than a month ago. Check the year');
}

/** Once in a transaction, since a changed dose writes two orders. */
export async function tellOfChange(tx: Db, visit: RowVisit) {
  const [childId, told] = [childOf(visit), tx.queryRunner?.data ?? {}];
  const key = `medication of ${childId}`;
  if (told[key]) return;
  told[key] = true;
  await tellHomes(tx, childId, {
    title: { text: 'A medication has changed' },
    about: childId,
    senderId: visit.caller.id,
  });
}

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
export async function giveWay(tx: Db, visit: RowVisit, old: Row, day: string) {
  const last = [day, old['beginDate'] ?? day].toSorted().at(-1) ?? day;
  if (!old['endDate'] || old['endDate'] > last) await setEnd(tx, visit, old, last);
  return { replacesId: old.id, replacedEnd: old['endDate'] ?? null };
}

/** A changed dose ends one order and starts the next. Sent twice, it does so once. */
export async function changeDose(tx: Db, visit: ChildVisit, oldId: string, change: DoseChange) {
  const { version, ...next } = change;
  await lockOrders(tx, visit);
  if ((await marksOf(tx, visit, next.id))?.replacesId === oldId)
    return getRow(tx, orderTable, visit, next.id);
  const old = await getRow(tx, orderTable, visit, oldId);
  if (old.version !== version) throw stale();
  const orders = await readOrders(tx, [visit.child.id]);
  requireChangeable(
    orders,
    found(orders.find(({ id }) => id === old.id)),
    next.beginDate,
    todayOf(visit),
  );
  const link = await giveWay(tx, visit, old, next.beginDate);
  const row = await createRow(tx, orderTable, visit, next);
  await tx.update(orderTable.entity, { id: row.id }, link);
  return row;
}

/** The dose before goes on. Days that have passed under the new one stay as they were. */
export async function undoChange(tx: Db, visit: ChildVisit, id: string) {
  await lockOrders(tx, visit);
  const today = todayOf(visit);
  const { replacesId, replacedEnd } = found(await marksOf(tx, visit, id));
  const row = await getRow(tx, orderTable, visit, id);
  const orders = await readOrders(tx, [visit.child.id]);
  const order = found(orders.find((one) => one.id === id));
  if (!replacesId || (!isAhead(order, today) && row.ended))
    throw new Problem(409, 'There is no change of dose to undo.');
  const began = order.beginDate ?? today;
  const ends = began > today ? began : today;
  requireChangeable(orders, order, ends, today);
  const old = await getRow(tx, orderTable, visit, replacesId);
  await setEnd(tx, visit, row, ends);
  if (began >= today) return void (await setEnd(tx, visit, old, replacedEnd));
  if (replacedEnd && replacedEnd <= today) return;
  const values = Object.fromEntries(
    Object.keys(medications.fields).map((name) => [name, old[name] ?? null]),
  );
  const again = await createRow(tx, orderTable, visit, {
    ...values,
    id: randomUUID(),
    beginDate: today,
    endDate: replacedEnd,
  });
  await tx.update(
    orderTable.entity,
    { id: again.id },
    { replacesId: id, replacedEnd: row['endDate'] ?? null },
  );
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
export const INSTRUCTIONS: (keyof Order)[] = [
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
    await tellOfChange(tx, visit);
  },
} satisfies Partial<SectionTable>;
