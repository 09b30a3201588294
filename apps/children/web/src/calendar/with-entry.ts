import type { CalendarEntry } from '@hearth/children-contract';
import { addDays, amongNamed } from '@hearth/contracts';
import { calendarOf, useCalendarPath } from './use-calendar';

/** The field in which a change is kept from some of the siblings who share an entry. */
export const alongWithOf = ({ siblings }: CalendarEntry) =>
  ({ kind: 'choices', label: 'The same for', ...amongNamed(siblings) }) as const;

/** Reads an entry again, which someone else may have moved. */
export function useReread(entry: CalendarEntry) {
  const around = calendarOf(useCalendarPath(), { from: addDays(entry.date, -120), days: 366 });
  return async () => (await around.queryFn()).entries.find(({ id }) => id === entry.id) ?? entry;
}
