import { appointments, type RepeatRule, type WordName } from '@hearth/children-contract';
import { agencyDate } from '@hearth/server/agency';
import { and } from '@hearth/server/database';
import {
  sectionRowsOf,
  sectionTable,
  type SectionTable,
  type Stored,
} from '@hearth/server/sections';
import { sql } from 'kysely';
import { Column, Index } from 'typeorm';
import { childTable } from '../tables';

/** What no form or import sets. */
interface Marks {
  childId: string;
  /** The home that each text was written for. A trigger gives an imported row those of its day. */
  writtenFor: Partial<Record<WordName, string | null>>;
  /** Of each text, what other homes read instead, by home. An empty one says that the home needs none. */
  copies: Partial<Record<WordName, Record<string, string>>> | null;
  /** The home that gave it its attendance, unless staff did. */
  markedBy: string | null;
  seriesId: string | null;
  /** The day of its series that it stands for, wherever it has been moved to. */
  seriesDate: string | null;
  rule: RepeatRule | null;
  /** The entry whose removal took this one. That entry still shows, and can bring them back. */
  removedWith: string | null;
}

export type Appointment = Stored<typeof appointments.fields> & Marks;

export const appointmentRows = () => sectionRowsOf<Marks>('children')(appointments);

export const NOT_YET = 'This day has not come yet';

export const isAhead = (
  { attendance, date }: Pick<Appointment, 'attendance' | 'date'>,
  today: string,
) => (attendance === 'Attended' || attendance === 'Missed') && date > today;

export const appointmentTable: SectionTable = {
  ...sectionTable(appointments, childTable),
  // A family may name itself in what it writes.
  inReach: ({ sealed }, column) =>
    and(
      ...sealed.homes.map(
        (id) => sql<boolean>`(strpos(${column('writtenFor')}::text, ${id}) > 0) IS NOT TRUE`,
      ),
    ),
  async checkImport(db, rows) {
    const today = await agencyDate(db);
    const ahead = rows.filter(({ row }) => isAhead(row as unknown as Appointment, today));
    return ahead.map(({ line }) => ({ line, field: 'attendance', message: NOT_YET }));
  },
};

const { entity } = appointmentTable;
const row = entity.prototype as object;
Column('jsonb')(row, 'writtenFor');
Column('jsonb', { nullable: true })(row, 'copies');
Column('uuid', { nullable: true })(row, 'markedBy');
Column('uuid', { nullable: true })(row, 'seriesId');
Column('date', { nullable: true })(row, 'seriesDate');
Column('jsonb', { nullable: true })(row, 'rule');
Column('uuid', { nullable: true })(row, 'removedWith');
Index(['childId', 'date'])(entity);
Index(['seriesId', 'childId'])(entity);
Index('appointments_checks_idx', { synchronize: false })(entity);
