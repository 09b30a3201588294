import { numbered } from '@hearth/server/database';
import {
  Column,
  Check,
  CreateDateColumn,
  Entity,
  ForeignKey,
  PrimaryColumn,
  Unique,
} from 'typeorm';
import { User } from '../accounts/account.entities';

/** A worker has one at a time. The audit trail keeps the earlier ones. */
@Entity({ schema: 'gateway', name: 'absences' })
@Check('absences_check', 'first_day <= last_day AND cover_id <> user_id')
export class Absence {
  @PrimaryColumn('uuid') @ForeignKey(() => User) userId!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('date') firstDay!: string;
  @Column('date') lastDay!: string;
  @Column('uuid') @ForeignKey(() => User) coverId!: string;
}

/** Limits a home or a child to the staff whom it names. Lifting it removes the row. */
@Entity({ schema: 'gateway', name: 'seals' })
@Unique(['providerId'])
@Unique(['childId'])
@Check('seals_check', 'num_nonnulls(provider_id, child_id) = 1')
export class Seal {
  @PrimaryColumn('uuid') id!: string;
  @Column(numbered) number!: number;
  @Column('integer', { default: 1 }) version!: number;
  @Column('uuid', { nullable: true }) providerId!: string | null;
  @Column('uuid', { nullable: true }) childId!: string | null;
  @Column('text') reason!: string;
  @Column('uuid', { array: true }) staffIds!: string[];
  @Column('uuid') sealedBy!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}
