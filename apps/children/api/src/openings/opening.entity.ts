import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { childTable } from '../tables';

/** A worker has opened the record of a child outside their caseload. */
@Entity({ schema: 'children', name: 'openings' })
@Index(['userId', 'until'])
@Index(['at'])
@Index(['id'], { where: 'reviewed_by IS NULL' })
export class StoredOpening {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => childTable.entity) childId!: string;
  @Column('uuid') userId!: string;
  @Column('text') reason!: string;
  @CreateDateColumn({ type: 'timestamptz' }) at!: Date;
  @Column('timestamptz') until!: Date;
  @Column('uuid', { nullable: true }) reviewedBy!: string | null;
}
