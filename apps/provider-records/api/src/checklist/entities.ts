import type { Block } from '@hearth/contracts';
import type {
  Submission,
  SubmissionKind,
  SubmissionState,
} from '@hearth/provider-records-contract';
import { LookupEntry } from '@hearth/server/agency';
import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

/** Something on its way to meeting an item. Once staff accept it, a check stands for it. */
@Entity({ schema: 'provider_records', name: 'submissions' })
@Index(['providerId', 'typeId', 'subjectId'])
@Index('submissions_sent_idx', ['providerId', 'sentAt'], { where: `status = 'sent'` })
export class StoredSubmission {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey('provider_records.providers') providerId!: string;
  @Column('uuid') @ForeignKey(() => LookupEntry) typeId!: string;
  @Column('uuid') subjectId!: string;
  /** The one that was under way when it was sent. */
  @Column('uuid', { nullable: true }) applicationId!: string | null;
  @Column('text') kind!: SubmissionKind;
  /** Never `expired`, which is worked out as it is read. */
  @Column('text') status!: SubmissionState;
  @Column('uuid') senderId!: string;
  @CreateDateColumn({ type: 'timestamptz' }) sentAt!: Date;
  /** Its requirement was personal when it was sent, which no later edit undoes. */
  @Column('boolean', { default: false }) personal!: boolean;
  @Column('boolean', { default: false }) staffOnly!: boolean;
  /** The family took it back after staff had decided on it, so it stays on file out of their sight. */
  @Column('boolean', { default: false }) takenBack!: boolean;
  @Column('uuid', { array: true, default: '{}' }) fileIds!: string[];
  @Column('uuid', { nullable: true }) formId!: string | null;
  /** The person who is asked for a reference. */
  @Column('text', { nullable: true }) party!: string | null;
  @Column('text', { nullable: true }) email!: string | null;
  /** What a form or a reference answered, as it read. */
  @Column('jsonb', { default: [] }) blocks!: Block[];
  /** Of an appointment, or the last day of a waiver or to give a reference. */
  @Column('date', { nullable: true }) date!: string | null;
  @Column('text', { nullable: true }) time!: string | null;
  @Column('text', { nullable: true }) note!: string | null;
  @Column('jsonb', { default: [] }) signatures!: Submission['signatures'];
  @Column('timestamptz', { nullable: true }) returnedAt!: Date | null;
  /** Why it was returned. */
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('uuid', { nullable: true }) checkId!: string | null;
}
