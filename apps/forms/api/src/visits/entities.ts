import type { Values } from '@hearth/contracts';
import {
  formKinds,
  VISIT,
  visitRecords,
  type VisitKind,
  type VisitStepName,
} from '@hearth/forms-contract';
import type { Table } from '@hearth/server/database';
import { sectionRowsOf, sectionTable, type Stored } from '@hearth/server/sections';
import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

interface Further {
  providerId: string;
  /** Given by a trigger, so that an imported row gets one too. */
  number: number;
  /** All who wrote in its draft, sent it, or added to it before it was approved. */
  writerIds: string[];
  createdAt: Date;
  /** When its status last changed in the portal. */
  movedAt: Date | null;
}

/** A visit or a note. They are apart from the completed forms, so that no list of a family's forms can meet one. */
export type StoredVisit = Omit<Stored<typeof visitRecords.fields>, 'endDate'> & Further;

export const storedVisits = sectionTable(visitRecords);
export const visitRows = () =>
  sectionRowsOf<Further>('forms')(visitRecords) as unknown as Table<StoredVisit>;

const row = storedVisits.entity.prototype as object;
Column('integer')(row, 'number');
Column('uuid', { array: true, default: '{}' })(row, 'writerIds');
CreateDateColumn({ type: 'timestamptz' })(row, 'createdAt');
Column('timestamptz', { nullable: true })(row, 'movedAt');
Index(['providerId', 'date'])(storedVisits.entity);
Index(['date'])(storedVisits.entity);
Index(['number'], { unique: true })(storedVisits.entity);
Index('visits_open_idx', ['providerId'], { where: `status <> 'approved'` })(storedVisits.entity);
Index('visits_children_idx', { synchronize: false })(storedVisits.entity);

export const kindOf = ({ contact }: { contact: string }): VisitKind =>
  contact === VISIT ? 'visits' : 'case-notes';

export const visitReference = (visit: { contact: string; number: number }) =>
  `${formKinds[kindOf(visit)].letter}-${visit.number}`;

/** What was done to a visit or a note. A trigger refuses any change. */
@Entity({ schema: 'forms', name: 'visit_steps' })
@Index(['visitId', 'at'])
export class VisitStep {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => storedVisits.entity) visitId!: string;
  @Column('text') step!: VisitStepName;
  @Column('text', { nullable: true }) note!: string | null;
  /** Of a submission: the form as it was sent, and what tells a second try from a change. */
  @Column('jsonb', { nullable: true }) answers!: Values | null;
  @Column('text', { nullable: true }) digest!: string | null;
  @Column('uuid') byId!: string;
  @Column('text') byName!: string;
  @Column('timestamptz') at!: Date;
}

@Entity({ schema: 'forms', name: 'follow_ups' })
@Index(['visitId'])
@Index(['ownerId'], { where: 'done_on IS NULL' })
@Index(['providerId'], { where: 'done_on IS NULL' })
export class FollowUp {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => storedVisits.entity) visitId!: string;
  @Column('uuid') providerId!: string;
  @Column('integer') position!: number;
  @Column('text') task!: string;
  @Column('uuid') ownerId!: string;
  @Column('date') dueDate!: string;
  @Column('date', { nullable: true }) doneOn!: string | null;
  @Column('uuid', { nullable: true }) doneById!: string | null;
}
