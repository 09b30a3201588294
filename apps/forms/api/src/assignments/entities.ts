import type { Repeat } from '@hearth/forms-contract';
import { Check, Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Design } from '../builder/entities';

/** It holds only what staff decided. What a home owes is derived from it and the forms that were sent. */
@Entity({ schema: 'forms', name: 'assignments' })
@Index(['providerId'])
@Check(
  'assignments_due',
  `(repeat = 'placement') = (due_date IS NULL) AND (days IS NULL) <> (due_date IS NULL)`,
)
export class StoredAssignment {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('uuid') @ForeignKey(() => Design) designId!: string;
  /** Null for every home that the form is offered to. */
  @Column('uuid', { nullable: true }) providerId!: string | null;
  @Column('text') repeat!: Repeat;
  /** The first, if it repeats. */
  @Column('date', { nullable: true }) dueDate!: string | null;
  /** After a placement begins. */
  @Column('integer', { nullable: true }) days!: number | null;
  @Column('boolean', { default: false }) ended!: boolean;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}
