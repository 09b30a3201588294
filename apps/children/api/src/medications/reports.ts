// A family's word of a prescription, from when it is sent until staff have answered it.
import {
  doseName,
  isAhead,
  isSameMedicine,
  MATCH_HOMES,
  medications,
  NEAR_HOURS,
  type Order,
} from '@hearth/children-contract';
import { phrased, timesIn } from '@hearth/contracts';
import { concerning, todayOf, type ChildVisit, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { found, Problem, refuse } from '@hearth/server/http';
import { RequestRecord } from '@hearth/server/requests';
import { findRow, type SectionTable } from '@hearth/server/sections';
import { doseTable, orderTable } from './medication.tables';
import { childOf, giveWay, lockOrders, requireChangeable, tellOfChange } from './ordering';
import { readOrders } from './read-orders';

/** One medicine at the same hours is a refill or a new dose, and never a second prescription. */
function collides(report: Partial<Order>, order: Order) {
  if (report.asNeeded) return order.asNeeded || !order.times;
  const hours = (times?: string | null) => timesIn(times ?? null).map((time) => parseInt(time));
  return hours(report.times).some(
    (hour) =>
      !order.asNeeded &&
      (!order.times || hours(order.times).some((other) => Math.abs(hour - other) < NEAR_HOURS)),
  );
}

export const reportRules = {
  queuedFor: MATCH_HOMES,

  async onPropose(tx, visit, proposal) {
    const [report, today] = [
      proposal as Partial<Order> & Pick<Order, 'medication' | 'strength'>,
      todayOf(visit),
    ];
    const begins = report.beginDate ?? today;
    await lockOrders(tx, visit);
    const orders = await readOrders(tx, [childOf(visit)]);
    const old = orders.find(({ id, pending }) => id === report.replacesId && !pending);
    if (report.replacesId) requireChangeable(orders, found(old), begins, today);
    const twin = orders.find(
      (order) =>
        order !== old &&
        isAhead(order, begins) &&
        isSameMedicine(report, order) &&
        collides(report, order),
    );
    if (twin)
      throw refuse(
        'medication',
        phrased(
          '{{dose}} is already on record. A refill needs no report. For another dose, choose "The dose has changed" there',
          { dose: doseName(twin) },
        ),
      );
    await tellOfChange(tx, visit);
  },

  afterDecline: tellOfChange,

  async afterAccept(tx, visit, row, { id, proposal, createdAt }) {
    const childId = childOf(visit);
    const { replacesId } = proposal as Partial<Order>;
    const old = replacesId && (await findRow(tx, orderTable, visit, replacesId));
    const link = old && (await giveWay(tx, visit, old, String(row['beginDate'] ?? todayOf(visit))));
    await tx.update<object>(orderTable.entity, { id: row.id }, { ...link, timedAt: createdAt });
    await tx.update(doseTable.entity, { childId, orderId: id }, { orderId: row.id });
  },
} satisfies Partial<SectionTable>;

/** The request stays, and no longer proposes anything. Its doses stay on record. */
export async function withdrawReport(tx: Db, visit: ChildVisit & HomeVisit, id: string) {
  const ours = {
    id,
    providerId: visit.home.id,
    childId: visit.child.id,
    section: medications.name,
  };
  const { proposal, rowId } = found(
    await tx.findOne(RequestRecord, { where: ours, lock: { mode: 'pessimistic_write' } }),
  );
  if (rowId) throw new Problem(409, 'Staff have accepted this. Ask for an update.');
  if (!proposal) return;
  await tx.update(RequestRecord, { id }, { proposal: null });
  await audit(tx, visit, {
    action: 'dose.withdraw-report',
    ...concerning(visit),
    section: medications.name,
    subjectId: id,
    details: proposal,
  });
  await tellOfChange(tx, visit);
}
