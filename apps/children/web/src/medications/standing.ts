import {
  HOUR_MS,
  isHereOn,
  isInForce,
  NEAR_HOURS,
  slotsOn,
  takenOf,
  wasTaken,
  type Slot,
} from '@hearth/children-contract';
import { addDays, dateIn } from '@hearth/contracts';
import type { Occasion } from './DoseSheet';
import type { KnownChild } from './use-doses';

/** Past this, a tap might mean "now" or "I forgot to record it", so a form asks. */
export const LATE_MS = NEAR_HOURS * HOUR_MS;
const EARLY_MS = 2 * HOUR_MS;

export function standingOf({ at, doses }: Slot, now: number) {
  if (doses.length > 0) return doses.some(wasTaken) ? 'given' : 'not given';
  if (now < at - EARLY_MS) return 'later';
  return now > at + LATE_MS ? 'late' : 'due';
}

/** A child's doses of today. Yesterday's stay while they lack an entry or are recent, and tomorrow's come as they near. */
export function slotsAround(child: KnownChild, now: number): (Occasion & { slot: Slot })[] {
  const today = dateIn(child.timeZone, new Date(now));
  const isShown = (slot: Slot) =>
    slot.date === today ||
    (slot.date < today
      ? slot.doses.length === 0 || slot.doses.some(({ double }) => double) || isRecent(slot, now)
      : standingOf(slot, now) !== 'later');
  return [-1, 0, 1]
    .map((days) => addDays(today, days))
    .filter((date) => isHereOn(child, date))
    .flatMap((date) => slotsOn(child, date, child.timeZone).slots)
    .filter(isShown)
    .map((slot) => ({ child, order: slot.order, slot, doses: slot.doses }));
}

/** Something was given or recorded within the last hours. */
export const isRecent = ({ doses }: Pick<Occasion, 'doses'>, now: number) =>
  doses.some(
    ({ at, undoUntil }) => Date.parse(at) > now - LATE_MS || Date.parse(undoUntil ?? '') > now,
  );

/** The orders that have no times, each with what was taken of it in the last day. */
export function unscheduled(child: KnownChild, now: number): Occasion[] {
  const today = dateIn(child.timeZone, new Date(now));
  if (!isHereOn(child, today)) return [];
  return child.orders
    .filter((order) => isInForce(order, today) && (order.asNeeded || !order.times))
    .map((order) => {
      const taken = takenOf(child, order, today);
      const doses = child.doses.filter(
        (dose) =>
          (taken.includes(dose) || (dose.orderId === order.id && !dose.voidReason)) &&
          Date.parse(dose.at) > now - 24 * HOUR_MS,
      );
      return { child, order, doses };
    });
}

export const keyOf = ({ order, slot, doses }: Occasion) =>
  [order?.id ?? doses[0]?.id, slot?.date, slot?.time].filter(Boolean).join('_');
