import type { ImportQuestion, PastImport, Values } from '@hearth/contracts';
import { Column, CreateDateColumn, Entity, PrimaryColumn } from 'typeorm';
import type { Changes } from '../sections/changes';

/** A section's last import, or one that was not saved and whose report can still be read. */
@Entity({ schema: 'shared', name: 'imports' })
export class ImportRun {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') section!: string;
  @Column('text') fileName!: string;
  @Column('uuid', { nullable: true }) actorId!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) at!: Date;
  @Column('boolean') saved!: boolean;
  /** Of all that a preview would do. */
  @Column('text', { nullable: true }) digest!: string | null;
  @Column('integer') created!: number;
  @Column('integer') updated!: number;
  @Column('jsonb', { nullable: true }) undone!: PastImport['undone'];
}

/** A row that an import adds or changes. No foreign key, whose check would slow a large file. */
@Entity({ schema: 'shared', name: 'import_writes' })
export class ImportWrite {
  @PrimaryColumn('uuid') importId!: string;
  /** From 1, in the order of the file. */
  @PrimaryColumn('integer') position!: number;
  @Column('integer') line!: number;
  @Column('uuid') rowId!: string;
  /** The row's version once it is written. */
  @Column('integer') version!: number;
  @Column('json') record!: Values;
  /** Null for a new row. */
  @Column('json', { nullable: true }) changes!: Changes | null;
  /** Why an undo left the row as it is. */
  @Column('text', { nullable: true }) kept!: string | null;
  @Column('boolean', { default: false }) undone!: boolean;
}

@Entity({ schema: 'shared', name: 'import_faults' })
export class ImportFault {
  @PrimaryColumn('uuid') importId!: string;
  @PrimaryColumn('integer') position!: number;
  @Column('integer') line!: number;
  /** What the file calls the column. */
  @Column('text') title!: string;
  @Column('text') message!: string;
  @Column('text', { nullable: true }) question!: ImportQuestion | null;
}
