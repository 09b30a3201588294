import { appointments, type Removal } from '@hearth/children-contract';
import { phrased } from '@hearth/contracts';
import type { ChildVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { and, is, isAnyOf, isNull, type Db } from '@hearth/server/database';
import { found, Problem, stale } from '@hearth/server/http';
import { changesTo } from '@hearth/server/sections';
import { lockChildren } from '../placements/save-stay';
import { appointmentTable, type Appointment } from './appointment-table';
import { readAppointments, type ReadAppointment } from './entries';
import { standingOf, type Standing, type StayingChild } from './standing';
import { afterWriting, wordsBy } from './whose-words';

/** One person's work on the calendars of a child and their siblings, whom nobody else changes until the commit. */
export interface Desk extends Standing {
  tx: Db;
  visit: ChildVisit;
}

export async function openDesk(tx: Db, visit: ChildVisit): Promise<Desk> {
  const standing = await standingOf(tx, visit);
  const ids = [standing.child, ...standing.siblings].map(({ id }) => id);
  await lockChildren(tx, ids);
  return { ...standing, tx, visit };
}

export const childOf = ({ child, siblings }: Desk, id: string) =>
  found([child, ...siblings].find((one) => one.id === id));

export interface Held {
  child: StayingChild;
  row: ReadAppointment;
  /** The version that the person saw. */
  seen?: number;
}

/** An entry of the child, and then those of siblings. */
export async function takeEntries(
  desk: Desk,
  id: string,
  { version, alongWith = [] }: Partial<Pick<Removal, 'version' | 'alongWith'>>,
) {
  const versions = new Map([
    [id.toLowerCase(), version],
    ...alongWith.map((one) => [one.id, one.version] as const),
  ]);
  const ids = [...versions.keys()];
  const rows = await readAppointments(desk.tx, (row) => isAnyOf(row.id, ids));
  const held = ids.map((wanted, index): Held => {
    const row = found(rows.find((one) => one.id === wanted));
    const child = childOf(desk, row.childId);
    found(desk.sees(child, row.date) && (index === 0) === (child === desk.child) ? row : undefined);
    if (!desk.mayChange(child, row))
      throw new Problem(
        403,
        desk.markedBy
          ? 'The child was not with you on that day. Ask your worker to change it.'
          : 'That day is closed to you. Ask an Admin to change it.',
      );
    return { child, row, seen: versions.get(wanted) };
  });
  return held as [Held, ...Held[]];
}

export function requireUnchanged(desk: Desk, held: Held[]) {
  const changed = held.find(({ row, seen }) => row.version !== seen)?.child;
  if (changed === desk.child) throw stale();
  if (changed)
    throw new Problem(
      409,
      phrased(
        'Someone else has just changed this for {{name}}, so nothing was saved. Look at their entry, or untick them.',
        { name: changed.firstName },
      ),
    );
}

/** The later days of an entry's series that are still to come, as far as they are the caller's to change. */
export async function laterOf(desk: Desk, { child, row }: Held) {
  const series = await readAppointments(desk.tx, (other) =>
    and(is(other.seriesId, row.seriesId), is(other.childId, child.id), isNull(other.endDate)),
  );
  return series.filter(
    (other) =>
      (other.seriesDate ?? '') > (row.seriesDate ?? '') &&
      other.date >= desk.today &&
      (other.attendance ?? 'Canceled') === 'Canceled' &&
      desk.mayChange(child, other),
  );
}

const eventOf = (desk: Desk, child: StayingChild, { id, date }: Appointment) => ({
  providerId: desk.homeFor(child, date),
  childId: child.id,
  section: appointments.name,
  subjectId: id,
});

export async function insertRows(desk: Desk, child: StayingChild, rows: Appointment[]) {
  const [first] = rows;
  if (!first) return;
  await desk.tx.insert<object>(appointmentTable.entity, rows);
  await audit(desk.tx, desk.visit, { action: 'record.create', ...eventOf(desk, child, first) });
}

const isField = ([name]: [string, unknown]) => name in appointments.fields;

/** Each text among the changes is now for `homeId`: the home as which the caller read the entry that they opened. */
export async function saveRow(
  desk: Desk,
  child: StayingChild,
  row: Appointment,
  changes: Partial<Appointment>,
  homeId = desk.homeFor(child, row.date),
) {
  const saved = { ...afterWriting(row, changes, child.stays, homeId), ...changes };
  if (Object.keys(changesTo(row, saved)).length === 0) return;
  // The trail of one home does not quote another.
  const own = wordsBy((name) => ((row.writtenFor[name] ?? homeId) === homeId ? row[name] : null));
  const changed = Object.entries(changesTo({ ...row, ...own }, saved));
  const version = row.version + 1;
  await desk.tx.update<object>(appointmentTable.entity, { id: row.id }, { ...saved, version });
  await audit(desk.tx, desk.visit, {
    action: 'record.update',
    ...eventOf(desk, child, row),
    providerId: homeId,
    details: Object.fromEntries(changed.filter(isField)),
  });
}

/** Those of the entered values that differ from what the person saw. */
export const edited = <Entered extends object>(seen: object, entered: Entered) =>
  Object.fromEntries(
    Object.entries(changesTo(seen, entered)).map(([name, { to }]) => [name, to]),
  ) as Partial<Entered>;
