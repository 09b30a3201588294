import { Column, CreateDateColumn, Entity, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'shared', name: 'files' })
export class StoredFile {
  @PrimaryColumn('uuid') id!: string;
  /** The home that it was uploaded for; null for the agency's own files. */
  @Column('uuid', { nullable: true }) providerId!: string | null;
  @Column('uuid') uploadedBy!: string;
  @Column('text') name!: string;
  @Column('text') contentType!: string;
  @Column('integer') size!: number;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}
