import {
  doses,
  medicationCounts,
  medications,
  type DoseOutcome,
  type Order,
} from '@hearth/children-contract';
import { sectionRowsOf, sectionTable, type SectionTable } from '@hearth/server/sections';
import {
  Column,
  CreateDateColumn,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  type ColumnOptions,
} from 'typeorm';
import { childTable, tableOf } from '../tables';

const schema = 'children';

function addColumns({ entity }: SectionTable, columns: Record<string, ColumnOptions['type']>) {
  for (const [name, type] of Object.entries(columns))
    Column({ type, nullable: true })(entity.prototype as object, name);
}

interface OrderMarks {
  childId: string;
  /** Set by a trigger, whenever the times change. */
  timedAt: Date;
  /** So is this. */
  earlierTimes: Order['earlierTimes'] | null;
  replacesId: string | null;
  /** The end date that the replaced order had until then. An undo reads it. */
  replacedEnd: string | null;
  /** The version that a home gave its times. The home may correct them until anyone else edits it. */
  timedByHome: number | null;
}

export const orderTable = tableOf(medications);
Index('medications_psychotropic_idx', ['childId'], { where: 'psychotropic' })(orderTable.entity);
export const orderRows = () => sectionRowsOf<OrderMarks>(schema)(medications);
addColumns(orderTable, {
  timedAt: 'timestamptz',
  earlierTimes: 'jsonb',
  replacesId: 'uuid',
  replacedEnd: 'date',
  timedByHome: 'integer',
});

/** What an entry has if it was made in the portal, and not imported. */
interface EntryMarks {
  childId: string;
  /** An order, or the request that proposes one. */
  orderId: string | null;
  userId: string | null;
  at: Date | null;
}

const entryColumns = { orderId: 'uuid', userId: 'uuid', at: 'timestamptz' } as const;

interface DoseMarks extends EntryMarks {
  recordedAt: Date | null;
  orderChanged: boolean | null;
  /** It was taken back at once, so no screen shows it. */
  undone: boolean | null;
}

export const doseTable = sectionTable(doses, childTable);
export const doseRows = () => sectionRowsOf<DoseMarks>(schema)(doses);
addColumns(doseTable, {
  ...entryColumns,
  recordedAt: 'timestamptz',
  orderChanged: 'boolean',
  undone: 'boolean',
});
Index(['childId', 'date'])(doseTable.entity);
Index('doses_untaken_idx', ['providerId'], { where: `outcome IN ('Refused', 'Missed')` })(
  doseTable.entity,
);

export const countTable = sectionTable(medicationCounts, childTable);
export const countRowsOf = () => sectionRowsOf<EntryMarks>(schema)(medicationCounts);
addColumns(countTable, entryColumns);

@Entity({ schema, name: 'dose_addenda' })
@Index(['doseId'])
export class StoredAddendum {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => doseTable.entity) doseId!: string;
  @Column('text') authorName!: string;
  @Column('text') text!: string;
  /** What the dose said before, if this changed it. */
  @Column('jsonb', { nullable: true }) was!: {
    outcome: DoseOutcome;
    date: string;
    time: string;
  } | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

@Entity({ schema, name: 'dose_signatures' })
export class MonthSignature {
  @PrimaryColumn('uuid') @ForeignKey(() => childTable.entity) childId!: string;
  @PrimaryColumn('text') month!: string;
  @PrimaryColumn('uuid') userId!: string;
  /** Of the home's entries as they were signed. */
  @PrimaryColumn('text') digest!: string;
  @Column('uuid') providerId!: string;
  @Column('text') name!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

/** Someone who wants to be reminded of their home's doses. */
@Entity({ schema, name: 'dose_reminders' })
@Index(['providerId'])
export class Reminded {
  @PrimaryColumn('uuid') userId!: string;
  @Column('uuid') providerId!: string;
}

/** What the watch has told of, so that it does so once. */
@Entity({ schema, name: 'dose_alerts' })
export class SentAlert {
  @PrimaryColumn('text') key!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}
