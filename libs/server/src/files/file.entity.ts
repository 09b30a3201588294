import { Column, CreateDateColumn, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'shared', name: 'files' })
@Index(['uploadedBy'], { where: 'unattached' })
export class StoredFile {
  @PrimaryColumn('uuid') id!: string;
  /** The home that it was uploaded for; null for the agency's own files. */
  @Column('uuid', { nullable: true }) providerId!: string | null;
  @Column('uuid', { nullable: true }) childId!: string | null;
  /** Null for a PDF that the portal made. */
  @Column('uuid', { nullable: true }) uploadedBy!: string | null;
  @Column('text') name!: string;
  @Column('text') contentType!: string;
  @Column('integer') size!: number;
  /** Of a large picture, a copy that is small enough to show on a page. */
  @Column('uuid', { nullable: true }) smallerId!: string | null;
  /** An upload that no record has taken yet. */
  @Column('boolean', { default: false }) unattached!: boolean;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}
