import {
  doseName,
  doses,
  isInForce,
  MISTAKE,
  timesOn,
  UNDO_MS,
  type DoseAddendum,
  type NewDose,
  type Order,
} from '@hearth/children-contract';
import { addDays, clockAt, coversDay } from '@hearth/contracts';
import { requireCase, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { and, is, lockFor, pick, readFirst, select, type Db } from '@hearth/server/database';
import { found, idInUse, notFound, Problem, refuse } from '@hearth/server/http';
import { takeBackNotices } from '@hearth/server/notices';
import { RequestRecord } from '@hearth/server/requests';
import { doseRows, doseTable, StoredAddendum } from './medication.tables';
import { readCharts } from './read-doses';
import { readOrders } from './read-orders';
import { settleReminder } from './reminders';
import { tellOfDose } from './tell';
import { readStays } from './whereabouts';

/** A phone's clock may be a little ahead of ours. */
const LEEWAY_MS = 10 * 60_000;

/** Takes the child's turn. A home may still send what it gave before the child left. */
async function takeChild(tx: Db, visit: HomeVisit, childId: string) {
  const { reach, home } = visit;
  const stays = (await readStays(tx, [childId])).filter(({ providerId }) => providerId === home.id);
  if (stays.length === 0 || reach.sealed.children.includes(childId)) throw notFound();
  requireCase(visit, childId);
  await lockFor(tx, `doses of ${childId}`);
  return function momentOf(instant: string) {
    const at = new Date(instant);
    const { date, time } = clockAt(home.timeZone, at);
    if (at.getTime() > Date.now() + LEEWAY_MS)
      throw refuse('at', "This time is in the future. Check this device's clock");
    if (!stays.some((stay) => coversDay(stay, date)))
      throw refuse('at', 'The child was not placed in this home on this day');
    return { at, date, time };
  };
}

/** Runs a write to a child's doses, and tells whomever it concerns. */
async function watching(
  tx: Db,
  { home }: HomeVisit,
  dose: { id: string; childId: string; date: string },
  write: () => Promise<unknown>,
) {
  const span = { from: dose.date, to: addDays(dose.date, 1), timeZone: home.timeZone };
  const read = async () => (await readCharts(tx, [dose.childId], span))(dose.childId);
  const before = await read();
  await write();
  await tellOfDose(tx, dose, home.id, before, await read());
}

/** A phone may still know an order by its request, which staff have since accepted or declined. */
async function orderOf(tx: Db, { childId, orderId }: NewDose) {
  const request = await tx.findOneBy(RequestRecord, { id: orderId, childId });
  const id = request?.rowId ?? orderId;
  const order = (await readOrders(tx, [childId])).find((one) => one.id === id);
  if (!order && !request)
    throw refuse('orderId', 'This is not one of the medications of this child');
  return { id, order };
}

const isAsSeen = (order: Order, { seen = order, due }: NewDose, date: string) =>
  doseName(seen) === doseName(order) &&
  (due ? timesOn(order, due.date).includes(due.time) : isInForce(order, date));

/** What was given is recorded, whatever is wrong with it. Sent twice, it is recorded once. */
export async function recordDose(tx: Db, visit: HomeVisit, entry: NewDose) {
  const { caller, home } = visit;
  const { id, childId, due, outcome, reason } = entry;
  const momentOf = await takeChild(tx, visit, childId);
  const earlier = await tx.findOneBy(doseTable.entity, { id });
  if (earlier?.['userId'] === caller.id) return;
  if (earlier) throw idInUse();

  const moment = momentOf(entry.at);
  if (outcome !== 'Given' && !reason) throw refuse('reason', 'Fill this in');
  if (due && (due.date < addDays(moment.date, -1) || due.date > addDays(moment.date, 1)))
    throw refuse('at', 'This is more than a day from when the dose was due');
  const { id: orderId, order } = await orderOf(tx, entry);
  const { medication, strength, dosage } = found(entry.seen ?? order);
  const row = {
    ...{ id, childId, orderId, medication, strength, dosage, outcome, ...moment },
    ...{ reason: reason || null, dueDate: due?.date, dueTime: due?.time },
    ...{ providerId: home.id, userId: caller.id, givenBy: caller.name, recordedAt: new Date() },
    quantity: order?.controlled ? (order.unitsPerDose ?? 1) : null,
    orderChanged: !order || !isAsSeen(order, entry, moment.date),
  };
  await watching(tx, visit, row, () => tx.insert<object>(doseTable.entity, row));
  if (due) await settleReminder(tx, visit, due);
  await auditDose(tx, visit, 'dose.record', row);
}

const auditDose = (
  tx: Db,
  visit: HomeVisit,
  action: 'dose.record' | 'dose.correct' | 'dose.undo',
  { id, childId }: { id: string; childId: string },
) =>
  audit(tx, visit, {
    ...{ action, childId, providerId: visit.home.id },
    ...{ section: doses.name, subjectId: id },
  });

async function takeDose(tx: Db, visit: HomeVisit, id: string) {
  const dose = doseRows();
  const ours = select({
    ...pick(dose, 'id', 'version', 'childId', 'userId', 'recordedAt', 'undone'),
    ...pick(dose, 'outcome', 'date', 'time', 'reason', 'voidReason'),
  })
    .from(dose)
    .where(and(is(dose.id, id), is(dose.providerId, visit.home.id)));
  const momentOf = await takeChild(tx, visit, found(await readFirst(tx, ours)).childId);
  return { dose: found(await readFirst(tx, ours)), momentOf };
}

const change = (tx: Db, { id, version }: { id: string; version: number }, values: object) =>
  tx.update<object>(doseTable.entity, { id }, { ...values, version: version + 1 });

/** An entry is never rewritten in silence: its addendum keeps what it said. */
export async function correctDose(tx: Db, visit: HomeVisit, doseId: string, entry: DoseAddendum) {
  const { dose, momentOf } = await takeDose(tx, visit, doseId);
  const { id, text, outcome = dose.outcome, mistaken } = entry;
  const earlier = await tx.findOneBy(StoredAddendum, { id });
  if (earlier?.doseId === dose.id) return;
  if (earlier) throw idInUse();
  if (dose.undone) throw new Problem(409, 'This dose was taken back.');

  const moment = entry.at ? momentOf(entry.at) : undefined;
  const isOther = outcome !== dose.outcome;
  const values = {
    ...{ ...moment, outcome },
    ...(isOther && { reason: outcome === 'Given' ? null : text }),
    ...(mistaken !== undefined && { voidReason: mistaken ? text : null }),
  };
  await watching(tx, visit, { ...dose, ...moment }, () => change(tx, dose, values));
  const was =
    isOther || moment ? { outcome: dose.outcome, date: dose.date, time: dose.time } : null;
  await tx.insert(StoredAddendum, { id, doseId, text, was, authorName: visit.caller.name });
  await auditDose(tx, visit, 'dose.correct', dose);
}

/** In its first moments, its author takes a dose back without a trace on any screen. An undo that arrives later strikes it out. */
export async function undoDose(tx: Db, visit: HomeVisit, id: string) {
  const { dose } = await takeDose(tx, visit, id);
  if (dose.userId !== visit.caller.id)
    throw new Problem(403, 'Only whoever recorded a dose can undo it. Correct it instead.');
  if (dose.voidReason) return;
  const undone = Date.now() - Number(dose.recordedAt) <= UNDO_MS;
  await watching(tx, visit, dose, () => change(tx, dose, { undone, voidReason: MISTAKE }));
  if (undone) await takeBackNotices(tx, id);
  await auditDose(tx, visit, 'dose.undo', dose);
}
