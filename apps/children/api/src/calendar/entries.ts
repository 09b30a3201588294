import { appointments, courtDates, type AgendaEntry } from '@hearth/children-contract';
import {
  and,
  arrayOf,
  compare,
  isAnyOf,
  isNull,
  or,
  pick,
  readAll,
  select,
  type Columns,
  type Condition,
  type Db,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { ownRows } from '../own-rows';
import { appointmentRows, type Appointment } from './appointment-table';
import type { Stay } from './whose-days';
import { wordsFor, type Reader } from './whose-words';

/** Some children's days and, with `andNext`, each child's first entry after them. */
export interface Span {
  childIds: string[];
  from: string;
  to: string;
  andNext?: boolean;
}

type Dated = Columns<{ id: string; childId: string; date: string; time: string | null }>;

const within = (row: Dated, { childIds, from, to }: Span) =>
  and(isAnyOf(row.childId, childIds), compare(row.date, '>=', from), compare(row.date, '<=', to));

function firstAfter(
  row: Dated & Parameters<ReturnType<typeof select>['from']>[0],
  span: Span,
  isOn: Condition,
) {
  return arrayOf(
    select({ id: row.id })
      .from(row)
      .distinctOn(row.childId)
      .where(and(isAnyOf(row.childId, span.childIds), compare(row.date, '>', span.to), isOn))
      .orderBy(row.childId)
      .orderBy(row.date)
      .orderBy(row.time),
  );
}

type Rows = ReturnType<typeof appointmentRows>;

const fieldNames = Object.keys(appointments.fields) as (keyof typeof appointments.fields)[];

/** With the last day of each one's series. */
export function readAppointments(db: Db, which: (row: Rows) => Condition) {
  const [row, other] = [appointmentRows(), appointmentRows()];
  return readAll(
    db,
    select({
      ...pick(row, 'id', 'version', 'childId', ...fieldNames),
      ...pick(
        row,
        'writtenFor',
        'copies',
        'markedBy',
        'seriesId',
        'seriesDate',
        'rule',
        'removedWith',
      ),
      until: sql<string | null>`(SELECT max(${other.seriesDate}) FROM ${other}
        WHERE ${other.seriesId} = ${row.seriesId} AND ${other.childId} = ${row.childId} AND ${isNull(other.endDate)})`,
    })
      .from(row)
      .where(and(which(row)))
      .orderBy(row.date)
      .orderBy(row.id),
  );
}

export type ReadAppointment = Awaited<ReturnType<typeof readAppointments>>[number];

export function appointmentsIn(db: Db, span: Span) {
  const next = appointmentRows();
  const isOn = and(isNull(next.endDate), isNull(next.attendance));
  return readAppointments(db, (row) =>
    or(within(row, span), span.andNext && isAnyOf(row.id, firstAfter(next, span, isOn))),
  );
}

export async function hearingsIn(db: Db, span: Span): Promise<AgendaEntry[]> {
  const [row, next] = [ownRows(courtDates), ownRows(courtDates)];
  const hearings = await readAll(
    db,
    select({
      ...pick(row, 'id', 'childId', 'date', 'time', 'endDate'),
      place: row.location,
      notes: row.hearing,
    })
      .from(row)
      .where(
        or(
          within(row, span),
          span.andNext && isAnyOf(row.id, firstAfter(next, span, isNull(next.endDate))),
        ),
      )
      .orderBy(row.id),
  );
  return hearings.map(({ endDate, ...hearing }) => ({
    ...hearing,
    ...{ kind: 'Court', who: null, driver: null, outcome: null, withheld: [], ownHomesPlan: false },
    attendance: endDate ? 'Canceled' : null,
  }));
}

/** An appointment as a home reads it. */
export function entryFor(row: Appointment, stays: Stay[], reader: Reader): AgendaEntry {
  const { id, childId, kind, date, time, attendance } = row;
  return { id, childId, kind, date, time, attendance, ...wordsFor(row, stays, reader) };
}

const momentOf = ({ date, time, kind }: AgendaEntry) => `${date} ${time ?? ''} ${kind}`;

export const byTime = (a: AgendaEntry, b: AgendaEntry) => momentOf(a).localeCompare(momentOf(b));
