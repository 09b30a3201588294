import { Readable } from 'node:stream';
import { TZDate } from '@date-fns/tz';
import type { EventAttributes } from 'ics';
import { download } from './downloads';

/** When a place's clock shows this date and HH:MM. */
export function instantOf(date: string, time: string, timeZone: string): Date {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0] = `${date}-${time}`
    .split(/[-:]/)
    .map(Number);
  return new Date(new TZDate(year, month - 1, day, hour, minute, timeZone).getTime());
}

interface CalendarEntry {
  id: string;
  title: string;
  location: string | null;
  date: string;
  /** Without a time, it takes the whole day, and stays on that day in every time zone. */
  time: string | null;
}

export async function calendarDownload(name: string, timeZone: string, entries: CalendarEntry[]) {
  const eventOf = ({ id: uid, title, location, date, time }: CalendarEntry): EventAttributes => ({
    uid,
    title,
    location: location ?? undefined,
    productId: 'hearth',
    start: time
      ? instantOf(date, time, timeZone).getTime()
      : (date.split('-').map(Number) as [number, number, number]),
    duration: time ? { hours: 1 } : { days: 1 },
  });
  const { createEvents } = await import('ics');
  const { error, value } = createEvents(entries.map(eventOf));
  if (error) throw error;
  return download(
    Readable.from([Buffer.from(value ?? '')]),
    `${name}.ics`,
    'text/calendar; charset=utf-8',
  );
}
