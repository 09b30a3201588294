import { LookupEntry } from '@hearth/server/agency';
import { Column, CreateDateColumn, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { placementTable } from '../tables';

/** A child's summary as it stood when a stay ended. Triggers keep it, so no way of editing a child goes around it. */
@Entity({ schema: 'children', name: 'snapshots' })
export class Snapshot {
  @PrimaryColumn('uuid') @ForeignKey(() => placementTable.entity) placementId!: string;
  @Column('text') name!: string;
  @Column('date') birthDate!: string;
  @Column('text', { nullable: true }) gender!: string | null;
  @Column('text', { nullable: true }) race!: string | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => LookupEntry) raceId!: string | null;
  @Column('text', { nullable: true }) officeAddress!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) takenAt!: Date;
}
