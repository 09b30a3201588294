import {
  kindsInLog,
  occasionOf,
  type AgendaEntry,
  type CalendarEntry,
  type CalendarQuery,
  type ChildCalendar,
} from '@hearth/children-contract';
import { addDays, isAgency } from '@hearth/contracts';
import type { ChildVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { calendarDownload } from '@hearth/server/files';
import { translatorOf } from '@hearth/server/platform';
import { initialsOf } from '../court/court-dates';
import { checksOf } from './checks';
import { appointmentsIn, byTime, hearingsIn, type ReadAppointment } from './entries';
import { standingOf, type Standing, type StayingChild } from './standing';
import { wordsBy } from './whose-words';

async function entriesOf(
  db: Db,
  { caller }: ChildVisit,
  { child, siblings, entryOf, reaches, sees, mayChange }: Standing,
  from: string,
  days: number,
): Promise<CalendarEntry[]> {
  const span = { childIds: [child.id], from, to: addDays(from, days - 1) };
  const childIds = [child, ...siblings].map(({ id }) => id);
  const rows = await appointmentsIn(db, { ...span, childIds });
  const shownOf = (one: StayingChild) =>
    rows
      .filter((row) => row.childId === one.id && sees(one, row.date))
      .filter(({ id, endDate, removedWith }) => !endDate || removedWith === id)
      .map((row) => ({ row, entry: entryOf(one, row) }));

  const keyOf = ({ row, entry }: ReturnType<typeof shownOf>[number]) =>
    `${occasionOf(entry)} ${row.endDate !== null}`;
  const ofSiblings = siblings.map((one) => {
    const changeable = shownOf(one).filter(({ row }) => mayChange(one, row));
    return {
      name: one.name,
      alike: new Map(changeable.map((shown) => [keyOf(shown), shown.row])),
    };
  });
  function elsewhere(row: ReadAppointment, entry: AgendaEntry) {
    const words = wordsBy((name) =>
      entry[name] === null && reaches(row.writtenFor[name] ?? null) ? row[name] : null,
    );
    return isAgency(caller) && Object.values(words).some(Boolean) ? words : null;
  }

  const appointments = shownOf(child).map(({ row, entry }) => ({
    ...entry,
    version: row.version,
    removed: row.endDate !== null,
    changeable: mayChange(child, row),
    series: row.rule && { ...row.rule, until: row.until ?? row.date },
    siblings: ofSiblings.flatMap(({ name, alike }) => {
      const same = alike.get(keyOf({ row, entry }));
      if (!same) return [];
      const { id, version, childId, attendance } = same;
      return { id, version, childId, name, attendance };
    }),
    elsewhere: elsewhere(row, entry),
  }));
  const hearings = (await hearingsIn(db, span))
    .filter(({ date }) => sees(child, date))
    .map((hearing) => ({
      ...hearing,
      ...{ version: 0, removed: false, changeable: false, series: null, elsewhere: null },
      siblings: [],
    }));
  return [...appointments, ...hearings].toSorted(byTime);
}

export async function readCalendar(
  db: Db,
  visit: ChildVisit,
  { from, days }: CalendarQuery,
): Promise<ChildCalendar> {
  const standing = await standingOf(db, visit);
  const { child, siblings, today } = standing;
  const isGuest = standing.isGuest(child);
  return {
    name: child.name,
    firstName: child.firstName,
    barred: child.barred,
    today,
    siblings,
    mayRepeat: !isGuest,
    entries: await entriesOf(db, visit, standing, from ?? today, days),
    checks: isGuest ? [] : await checksOf(db, child.id),
  };
}

/** The coming year. A title does not say what an appointment is for. */
export async function downloadCalendar(db: Db, visit: ChildVisit) {
  const standing = await standingOf(db, visit);
  const entries = await entriesOf(db, visit, standing, standing.today, 366);
  const t = translatorOf(visit.caller.language ?? 'en');
  const name = initialsOf(visit.child.name);
  const titleOf = ({ kind }: CalendarEntry) => {
    if (kind === 'Court') return t('Court date for {{name}}', { name });
    return 'contact' in kindsInLog[kind]
      ? t('Visit for {{name}}', { name })
      : t('Appointment for {{name}}', { name });
  };
  return calendarDownload(
    'calendar',
    standing.home?.timeZone ?? visit.caller.agencyZone,
    entries
      .filter(({ removed, attendance }) => !removed && attendance !== 'Canceled')
      .map((entry) => ({ ...entry, title: titleOf(entry), location: entry.place })),
  );
}
