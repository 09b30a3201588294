import {
  barredAt,
  childPaths,
  kindsInLog,
  type AgendaEntry,
  type CalendarChild,
  type Meeting,
} from '@hearth/children-contract';
import { localeOf } from '@hearth/contracts';
import { formatTime, language, t, term } from '@hearth/web';
import { mdiAccountHeartOutline, mdiCalendarOutline, mdiGavel } from '@mdi/js';

/** "Family visit, 3:30 PM" */
export const titleOf = ({ kind, time }: AgendaEntry) =>
  time ? `${term(kind)}, ${formatTime(time)}` : term(kind);

/** "Ava and Noah" */
export const inWords = (names: string[]) => new Intl.ListFormat(localeOf(language())).format(names);

/** "Ava and Noah. Rosa drives." */
export const sentences = (...parts: (string | false | null | undefined)[]) =>
  parts.flatMap((part) => (part ? part.replace(/[^.!?]$/, '$&.') : [])).join(' ');

export function whoDrives({ driver, ownHomesPlan }: AgendaEntry) {
  if (!driver) return null;
  return ownHomesPlan
    ? t("The plan of the child's own home: {{driver}} drives", { driver })
    : t('{{driver}} drives', { driver });
}

const withheldWords = { who: 'With whom', place: 'Where', notes: 'Notes' };

/** "with whom and notes" */
export const withheldOf = (entries: AgendaEntry[]) =>
  inWords(
    [...new Set(entries.flatMap(({ withheld }) => withheld))].map((name) =>
      t(withheldWords[name]).toLowerCase(),
    ),
  );

export const barredWarnings = (meeting: Meeting, children: Omit<CalendarChild, 'id'>[]) =>
  children.flatMap(({ firstName: child, barred }) =>
    barredAt(meeting, barred).map(({ name }) =>
      t('{{name}} is barred from contact with {{child}}.', { name, child }),
    ),
  );

export function iconOf({ kind }: AgendaEntry) {
  if (kind === 'Court') return mdiGavel;
  return 'contact' in kindsInLog[kind] ? mdiAccountHeartOutline : mdiCalendarOutline;
}

export const linkTo = ({ id, childId, kind, date }: AgendaEntry, month = date) =>
  kind === 'Court'
    ? `${childPaths.courtDates}?child=${childId}`
    : `${childPaths.calendar}?child=${childId}&month=${month.slice(0, 7)}&form=entry&row=${id}`;

export const attendanceTones = { Attended: 'done', Missed: 'overdue', Canceled: 'past' } as const;

/** An appointment is missed in other words than a dose. */
export const attendanceWords = (attendance: string) =>
  attendance === 'Missed' ? t('Missed', { context: 'appointment' }) : term(attendance);
