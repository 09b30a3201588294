// Which doses are due. A slot is a date and a time on the home's clock and never an instant, so a clock change cannot add or drop one.
import { instantOf } from '@hearth/contracts';
import { isInForce, isSameMedicine, timesOn } from './orders';
import type { ChildDoses, Dose, Order } from './schemas';

export const HOUR_MS = 3_600_000;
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
}

export const wasTaken = ({ outcome, voidReason }: Pick<Dose, 'outcome' | 'voidReason'>) =>
  !voidReason && (outcome === 'Given' || outcome === 'Given elsewhere');

export const dayOf = ({ dueDate, date }: Dose) => dueDate ?? date;

/** What was given under an order that has since ended, or was imported, counts for its medicine's present order. */
export const countsFor = (order: Order, dose: Dose, orders: Order[], date: string) =>
  dose.orderId === order.id ||
  (isSameMedicine(order, dose) &&
    !orders.some((other) => other.id === dose.orderId && isInForce(other, date)));

const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** The doses that a day asks for, each with what was recorded of it, and the day's entries that answer none. */
export function slotsOn({ orders, doses }: Chart, date: string, timeZone: string) {
  const slots = orders.flatMap((order) =>
    timesOn(order, date).map((time): Slot => {
      return { order, date, time, at: instantOf(date, time, timeZone).getTime(), doses: [] };
    }),
  );
  const others: Dose[] = [];
  for (const dose of doses.filter((one) => dayOf(one) === date && !one.voidReason)) {
    const away = ({ time }: Slot) =>
      Math.abs(minutesOf(time) - minutesOf(dose.dueTime ?? dose.time));
    const [nearest] = slots
      .filter((slot) => away(slot) <= NEAR_HOURS * 60 && countsFor(slot.order, dose, orders, date))
      .toSorted((one, other) => away(one) - away(other) || one.doses.length - other.doses.length);
    (nearest?.doses ?? others).push(dose);
  }
  const isAsked = ({ at, order }: Slot) => at >= Date.parse(order.timedAt) - GRACE_HOURS * HOUR_MS;
  return {
    slots: slots
      .filter((slot) => slot.doses.length > 0 || isAsked(slot))
      .toSorted((one, other) => one.at - other.at),
    others,
  };
}

/** On the day that a child comes or goes, both homes have them. */
export const isHereOn = ({ stays, away }: Pick<ChildDoses, 'stays' | 'away'>, date: string) =>
  stays.some(({ beginDate, endDate }) => beginDate <= date && date <= (endDate ?? date)) &&
  !away.some(({ beginDate, endDate }) => beginDate < date && (!endDate || date < endDate));
