import { timesIn, valueText, type Translate, type Values } from '@hearth/contracts';
import type { Order } from './schemas';
import { timingFields, weekdays } from './sections';

type Named = Pick<Order, 'medication' | 'strength'>;
type Days = Pick<Order, 'beginDate' | 'endDate'>;

export const isInForce = ({ beginDate, endDate }: Days, date: string) =>
  (beginDate ?? date) <= date && (endDate === null || date < endDate);

/** It is in force, or will be. */
export const isAhead = ({ beginDate, endDate }: Days, today: string) =>
  endDate === null || (endDate > today && endDate !== beginDate);

export const lacksTimes = ({ asNeeded, times }: Pick<Order, 'asNeeded' | 'times'>) =>
  !asNeeded && !times;

/** An edit of an order's times leaves the days before it as they were. */
export const timingOn = (order: Order, date: string) =>
  order.earlierTimes.find(({ until }) => date < until) ?? order;

/** The times at which an order is due on a day. */
export function timesOn(order: Order, date: string): string[] {
  const weekday = new Date(date).getUTCDay();
  const names = [null, weekdays[weekday], weekday % 6 ? 'Weekdays' : 'Weekends'];
  const { times, days } = timingOn(order, date);
  return isInForce(order, date) && names.includes(days) ? timesIn(times) : [];
}

const gist = (words: string | null) => (words ?? '').toLowerCase().replace(/\s/g, '');

export const isSameMedicine = (one: Named, other: Named) =>
  gist(one.medication) === gist(other.medication);

/** They come out of one bottle. */
export const isSameStock = (one: Named, other: Named) =>
  isSameMedicine(one, other) && gist(one.strength) === gist(other.strength);

/** An order with those that it replaced or that replaced it, which may go by another name. */
export function lineOf(order: Order, orders: Order[]): Order[] {
  const line = new Set([order]);
  for (const { id, replacesId } of line)
    for (const other of orders)
      if (other.id === replacesId || other.replacesId === id) line.add(other);
  return [...line];
}

/** "Risperidone 0.5 mg, 1 tablet" */
export function doseName({ medication, strength, dosage }: Named & { dosage?: string | null }) {
  const amount = [strength, dosage].filter(Boolean).join(', ');
  return amount ? `${medication} ${amount}` : medication;
}

/** When it is given, in words. An order without times has only its label's. */
export function timingWords(order: Order, t: Translate): string | null {
  const { asNeeded, dailyLimit, leastGap, frequency } = order;
  const words = (name: 'times' | 'days') => valueText(name, timingFields[name], order as Values, t);
  if (lacksTimes(order)) return frequency && t('{{frequency, term}}', { frequency });
  const parts = asNeeded
    ? [
        t('As needed'),
        dailyLimit && t('at most {{dailyLimit}} in 24 hours', { dailyLimit }),
        leastGap && t('at least {{leastGap}} h apart', { leastGap }),
      ]
    : [words('days'), words('times')];
  return parts.filter(Boolean).join(', ');
}
