import type { Dose, Order } from './schemas';
import { countsFor, dayOf, HOUR_MS, NEAR_HOURS, slotsOn, wasTaken, type Chart } from './schedule';

const msOf = ({ at }: Dose) => Date.parse(at);

/** What was taken of an order, the latest first. */
export const takenOf = ({ orders, doses }: Chart, order: Order, date: string) =>
  doses
    .filter((dose) => wasTaken(dose) && countsFor(order, dose, orders, date))
    .toSorted((one, other) => msOf(other) - msOf(one));

/** The instant from which an as-needed dose is within its order's limits again, if one at `at` is not. */
export function waitUntil({ dailyLimit, leastGap }: Order, taken: Dose[], at: number) {
  const earlier = taken.map(msOf).filter((one) => one <= at);
  const [last, filling] = [earlier[0], earlier[(dailyLimit ?? Infinity) - 1]];
  const until = Math.max(
    last && leastGap ? last + leastGap * HOUR_MS : 0,
    filling ? filling + 24 * HOUR_MS : 0,
  );
  // Clocks are read in whole minutes.
  return until - at >= 60_000 ? until : undefined;
}

/** Without times to go by, entries of one order are the same dose if they are close. */
function areClose(order: Order | undefined, one: Dose, other: Dose) {
  const hours = Math.abs(msOf(one) - msOf(other)) / HOUR_MS;
  return order?.asNeeded ? hours < 1 && one.by !== other.by : hours < NEAR_HOURS;
}

/** Marks each dose that may have been given twice, and each as-needed one that was past a limit. */
export function withWarnings(chart: Chart, timeZone: string): Dose[] {
  const { orders, doses } = chart;
  const slots = [...new Set(doses.map(dayOf))].flatMap(
    (date) => slotsOn(chart, date, timeZone).slots,
  );
  const slotOf = new Map(slots.flatMap((slot) => slot.doses.map(({ id }) => [id, slot])));
  return doses.map((dose) => {
    if (!wasTaken(dose)) return dose;
    const slot = slotOf.get(dose.id);
    const order = orders.find(({ id }) => id === dose.orderId);
    const besides = (order ? takenOf(chart, order, dayOf(dose)) : []).filter((one) => one !== dose);
    const double = slot
      ? slot.doses.filter(wasTaken).length > 1
      : besides.some((other) => areClose(order, dose, other));
    const pastLimit = Boolean(order?.asNeeded && waitUntil(order, besides, msOf(dose)));
    return { ...dose, double, pastLimit };
  });
}
