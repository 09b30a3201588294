import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { StoredSubmission } from '../checklist/entities';

/** One for each mail to a reference. It works while its submission is asked, and of this address. */
@Entity({ schema: 'provider_records', name: 'reference_links' })
@Index(['submissionId'])
export class StoredReferenceLink {
  @PrimaryColumn('text') tokenHash!: string;
  @Column('uuid')
  @ForeignKey(() => StoredSubmission, { onDelete: 'CASCADE' })
  submissionId!: string;
  @Column('text') email!: string;
  @CreateDateColumn({ type: 'timestamptz' }) mailedAt!: Date;
}
