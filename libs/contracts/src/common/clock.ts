// Between instants and what a place's clock shows.
import { TZDate } from '@date-fns/tz';
import { dateIn } from './dates';

/** When a place's clock shows this date and HH:MM. A time that the clock skips comes an hour later, and one that it repeats comes once. */
export function instantOf(date: string, time: string, timeZone: string): Date {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0] = `${date}-${time}`
    .split(/[-:]/)
    .map(Number);
  return new Date(new TZDate(year, month - 1, day, hour, minute, timeZone).getTime());
}

/** The HH:MM that a place's clock shows at an instant. Without a zone, this device's. */
export const timeIn = (timeZone: string | undefined, at = new Date()) =>
  at.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });

/** The date and the time that it shows. */
export const clockAt = (timeZone: string, at: Date) => ({
  date: dateIn(timeZone, at),
  time: timeIn(timeZone, at),
});

/** The value of a field of several times, which is like "08:00, 20:00". */
export const timesIn = (value: string | null) => value?.split(', ') ?? [];
