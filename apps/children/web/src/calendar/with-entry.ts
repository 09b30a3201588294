import type { CalendarEntry } from '@hearth/children-contract';
import { addDays, amongNamed } from '@hearth/contracts';
import { isRefusal, refreshAll } from '@hearth/web';
import { useState } from 'react';
import { calendarOf, useCalendarPath } from './use-calendar';

export const versionsOf = (siblings: CalendarEntry['siblings']) =>
  siblings.map(({ id, version }) => ({ id, version }));

/** Reads an entry again, which someone else may have moved. */
function useReread(entry: CalendarEntry) {
  const around = calendarOf(useCalendarPath(), { from: addDays(entry.date, -120), days: 366 });
  return async () => (await around.queryFn()).entries.find(({ id }) => id === entry.id) ?? entry;
}

/** Keeps a form to the versions of the siblings' entries that it opened with, until its person is told of a change. */
export function useWithSiblings(entry: CalendarEntry) {
  const [siblings, setSiblings] = useState(entry.siblings);
  const reread = useReread(entry);
  async function sendWith(
    ticked: string[],
    version: number,
    send: (alongWith: object[]) => Promise<unknown>,
  ) {
    try {
      await send(versionsOf(siblings.filter(({ id }) => ticked.includes(id))));
    } catch (error) {
      const latest = isRefusal(error, 409) ? await reread() : undefined;
      if (latest?.version === version) {
        setSiblings(siblings.map((one) => latest.siblings.find(({ id }) => id === one.id) ?? one));
        void refreshAll();
      }
      throw error;
    }
  }
  const field = { kind: 'choices', label: 'The same for', ...amongNamed(siblings) } as const;
  return { siblings, field, reread, sendWith };
}
