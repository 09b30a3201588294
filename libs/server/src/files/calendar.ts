import { Readable } from 'node:stream';
import { addDays, instantOf } from '@hearth/contracts';
import type { EventAttributes } from 'ics';
import { download } from './downloads';

interface CalendarEntry {
  id: string;
  title: string;
  location: string | null;
  date: string;
  /** Without a time, it takes the whole day, and stays on that day in every time zone. */
  time: string | null;
  /** Without an end, it takes an hour, or the one day. */
  lastDate?: string | null;
  endTime?: string | null;
  /** Where it is not the calendar's. */
  timeZone?: string | null;
  description?: string;
}

function spanOf(entry: CalendarEntry, timeZone: string) {
  const { date, time, endTime } = entry;
  const lastDate = entry.lastDate ?? date;
  const day = (one: string) => one.split('-').map(Number) as [number, number, number];
  if (!time) return { start: day(date), end: day(addDays(lastDate, 1)) };
  const start = instantOf(date, time, timeZone).getTime();
  return endTime
    ? { start, end: instantOf(lastDate, endTime, timeZone).getTime() }
    : { start, duration: { hours: 1 } };
}

/** A calendar must hold something (RFC 5545, 3.6), so one without events holds a time zone. */
const EMPTY = [
  'BEGIN:VCALENDAR',
  'VERSION:2.0',
  'PRODID:hearth',
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
  'END:VCALENDAR',
  '',
].join('\r\n');

export async function calendarDownload(name: string, timeZone: string, entries: CalendarEntry[]) {
  const eventOf = (entry: CalendarEntry): EventAttributes => ({
    uid: entry.id,
    title: entry.title,
    location: entry.location ?? undefined,
    description: entry.description,
    productId: 'hearth',
    ...spanOf(entry, entry.timeZone ?? timeZone),
  });
  const { createEvents } = await import('ics');
  const { error, value } = createEvents(entries.map(eventOf));
  if (error) throw error;
  return download(
    Readable.from([Buffer.from(entries.length > 0 && value ? value : EMPTY)]),
    `${name}.ics`,
    'text/calendar; charset=utf-8',
  );
}
