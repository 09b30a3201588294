// Which doses are due. A slot is a date and a time on the home's clock and never an instant, so a clock change cannot add or drop one.
import { coversDay, instantOf, timesIn } from '@hearth/contracts';
import { isInForce, isSameMedicine, isSameStock, lineOf, timesOn, timingOn } from './orders';
import type { ChildDoses, Dose, Order } from './schemas';

export const HOUR_MS = 3_600_000;
/** For this long, whoever recorded a dose can take it back. */
export const UNDO_MS = 10 * 60_000;
/** A dose counts for the nearest time of its medicine that is this close. */
export const NEAR_HOURS = 3;
/** An order that is entered just after one of its times still asks for that dose. */
const GRACE_HOURS = 2;

export interface Chart {
  orders: Order[];
  doses: Dose[];
}

export interface Slot {
  order: Order;
  date: string;
  time: string;
  at: number;
  doses: Dose[];
  /** What was taken of its medicine that day at no time of its order, as under the order before. */
  besides: Dose[];
}

export const wasTaken = ({ outcome, voidReason }: Pick<Dose, 'outcome' | 'voidReason'>) =>
  !voidReason && (outcome === 'Given' || outcome === 'Given elsewhere');

export const dayOf = ({ dueDate, date }: Dose) => dueDate ?? date;

/**
 * What was given under an order that has since ended, or was imported, counts for its medicine's present order.
 * Two orders in force have their own doses, unless they are one thing entered twice.
 */
export function countsFor(order: Order, dose: Dose, orders: Order[], date: string) {
  if (dose.orderId === order.id) return true;
  const own = orders.find(({ id }) => id === dose.orderId);
  if (own && isInForce(own, date))
    return (
      isSameStock(order, own) &&
      order.asNeeded === own.asNeeded &&
      (order.asNeeded || !own.times || !order.times)
    );
  return lineOf(order, orders).some((one) => one === own || isSameMedicine(one, dose));
}

const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const minutesApart = (one: string, other: string) => Math.abs(minutesOf(one) - minutesOf(other));

/** Not from before its order had times, unless the order or the times that went before asked for it too. */
function isAsked({ at, order, date, time }: Slot, orders: Order[]) {
  const hadTimes = ({ timedAt }: { timedAt: string }) =>
    at >= Date.parse(timedAt) - GRACE_HOURS * HOUR_MS;
  const before = [...order.earlierTimes, ...orders.filter(({ id }) => id === order.replacesId)];
  return (
    hadTimes(timingOn(order, date)) ||
    before.some(
      (one) =>
        hadTimes(one) &&
        timesIn(one.times).some((other) => minutesApart(time, other) <= NEAR_HOURS * 60),
    )
  );
}

/** The doses that a day asks for, each with what was recorded of it, and the day's entries that answer none. */
export function slotsOn({ orders, doses }: Chart, date: string, timeZone: string) {
  const slots = orders.flatMap((order) =>
    timesOn(order, date).map((time): Slot => {
      const at = instantOf(date, time, timeZone).getTime();
      return { order, date, time, at, doses: [], besides: [] };
    }),
  );
  const others: Dose[] = [];
  for (const dose of doses.filter((one) => dayOf(one) === date && !one.voidReason)) {
    const away = ({ time }: Slot) => minutesApart(time, dose.dueTime ?? dose.time);
    const own = slots.filter(({ order }) => countsFor(order, dose, orders, date));
    const [nearest] = own
      .filter((slot) => away(slot) <= NEAR_HOURS * 60)
      .toSorted((one, other) => away(one) - away(other) || one.doses.length - other.doses.length);
    if (!nearest) others.push(dose);
    if (!nearest && wasTaken(dose)) for (const slot of own) slot.besides.push(dose);
    // Two orders of one strength within an hour are one dose, entered twice.
    const isTwin = ({ order, time }: Slot) =>
      nearest &&
      order !== nearest.order &&
      isSameStock(order, nearest.order) &&
      minutesApart(time, nearest.time) <= 60;
    for (const slot of slots) if (slot === nearest || isTwin(slot)) slot.doses.push(dose);
  }
  return {
    slots: slots
      .filter((slot) => slot.doses.length > 0 || isAsked(slot, orders))
      .toSorted((one, other) => one.at - other.at),
    others,
  };
}

/** On the day that a child comes or goes, both homes have them. */
export const isHereOn = ({ stays, away }: Pick<ChildDoses, 'stays' | 'away'>, date: string) =>
  stays.some((stay) => coversDay(stay, date)) &&
  !away.some(({ beginDate, endDate }) => beginDate < date && (!endDate || date < endDate));
