import { addHours } from 'date-fns/addHours';
import { addMinutes } from 'date-fns/addMinutes';
import { isAfter } from 'date-fns/isAfter';
import { tzName } from '@date-fns/tz';
import { clockAt, inEnglish, instantOf } from '@hearth/contracts';
import { refuse } from '@hearth/server/http';

/** A phone's clock may be a little ahead of ours. */
const LEEWAY_MINUTES = 10;

/** The instants at which a clock showed this time: two, in the hour that comes twice in the fall. */
export function instantsOf(date: string, time: string, timeZone: string): number[] {
  const usual = instantOf(date, time, timeZone).getTime();
  const clock = (at: number) => new Date(at).toLocaleTimeString('en-GB', { timeZone });
  return [-1, 0, 1]
    .map((hours) => addHours(usual, hours).getTime())
    .filter((at) => clock(at) === clock(usual));
}

export function requirePast(field: string, at: number, now: Date): void {
  if (isAfter(at, addMinutes(now, LEEWAY_MINUTES)))
    throw refuse(field, 'Enter a time that is not in the future');
}

/** An instant on a home's clock, for a phrase that has {{date, day}}, {{time, time}} and {{zone}}. */
export const clockIn = (timeZone: string, at: Date) => ({
  ...clockAt(timeZone, at),
  zone: tzName(timeZone, at, 'short'),
});

export const momentIn = (timeZone: string, at: Date, t = inEnglish) =>
  t('{{date, day}}, {{time, time}} {{zone}}', clockIn(timeZone, at));
