import type { Block, DocumentData, Values } from '@hearth/contracts';
import type { FormKindName } from '@hearth/forms-contract';
import {
  Column,
  CreateDateColumn,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  Unique,
} from 'typeorm';
import { StoredDefinition } from '../builder/entities';

@Entity({ schema: 'forms', name: 'drafts' })
@Index(['providerId'])
export class StoredDraft {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') kind!: FormKindName;
  /** Of a form that the agency built: the version that it was begun on. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => StoredDefinition) definitionId!:
    string | null;
  @Column('boolean', { default: false }) staffOnly!: boolean;
  @Column('boolean', { default: false }) personal!: boolean;
  /** The last of the family to write in it, or else whoever began it. */
  @Column('uuid', { nullable: true }) authorId!: string | null;
  @Column('uuid') providerId!: string;
  @Column('uuid', { nullable: true }) childId!: string | null;
  /** The member that it is about. */
  @Column('uuid', { nullable: true }) memberId!: string | null;
  @Column('date', { nullable: true }) date!: string | null;
  @Column('integer') version!: number;
  @Column('uuid') writer!: string;
  /** All who have saved it. */
  @Column('uuid', { array: true, default: '{}' }) writerIds!: string[];
  /** JSON as text, which unlike jsonb holds whatever was typed. */
  @Column('text') typed!: string;
  /** The files that its writers have attached, any of which whoever submits it may send. */
  @Column('uuid', { array: true, default: '{}' }) photoIds!: string[];
  @Column('timestamptz') savedAt!: Date;
}

/** A completed form. A trigger refuses any change to it and to its notes. */
@Entity({ schema: 'forms', name: 'forms' })
@Unique(['number'])
@Index(['providerId', 'kind', 'date', 'createdAt', 'childId'])
@Index(['childId', 'kind', 'date'])
@Index('forms_urgent_idx', ['providerId', 'id'], {
  where: 'review_at IS NOT NULL AND design_id IS NULL',
})
@Index('forms_reviewed_idx', ['providerId', 'id'], {
  where: 'review_at IS NOT NULL AND design_id IS NOT NULL',
})
@Index('forms_incidents_idx', ['createdAt'], { where: `kind = 'incidents'` })
@Index(['designId', 'providerId', 'date'], { where: 'design_id IS NOT NULL' })
export class CompletedForm {
  @PrimaryColumn('uuid') id!: string;
  /** From a sequence, since the document needs it before the row is written. */
  @Column('integer') number!: number;
  @Column('text') kind!: FormKindName;
  /** These two are null for a form that is declared in code. */
  @Column('uuid', { nullable: true }) designId!: string | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => StoredDefinition) definitionId!:
    string | null;
  /** Of the definition or the declaration that `answers` follow. */
  @Column('integer') version!: number;
  @Column('jsonb') answers!: Values;
  @Column('boolean', { default: false }) staffOnly!: boolean;
  /** Of the family, only its author and the member that it is about know of it. */
  @Column('boolean', { default: false }) personal!: boolean;
  /** Of the licensing checklist's item that it was sent for: the person, vehicle, pet or home. */
  @Column('uuid', { nullable: true }) subjectId!: string | null;
  @Column('uuid') providerId!: string;
  /** Whom it is about. With neither, it is about the home. */
  @Column('uuid', { nullable: true }) childId!: string | null;
  @Column('uuid', { nullable: true }) memberId!: string | null;
  @Column('date') date!: string;
  @Column('text', { nullable: true }) time!: string | null;
  @Column('text', { nullable: true }) summary!: string | null;
  @Column('text', { nullable: true }) flag!: string | null;
  /** When staff must have reviewed it. Null if it needs no review. */
  @Column('timestamptz', { nullable: true }) reviewAt!: Date | null;
  /** As it read when it was submitted, whatever names and lists change later. */
  @Column('jsonb') document!: DocumentData;
  @Column('uuid') pdfId!: string;
  /** Of the answers as sent, to tell a second try from a change. */
  @Column('text') digest!: string;
  @Column('uuid') authorId!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

/** An addendum, or a review. A review covers the form and the addenda before it. */
@Entity({ schema: 'forms', name: 'notes' })
@Index(['formId', 'createdAt'])
@Index('notes_reviews_idx', ['formId', 'createdAt'], { where: 'is_review' })
@Index('notes_addenda_idx', ['formId', 'createdAt'], { where: 'NOT is_review' })
@Index(['revisionId'], { where: 'revision_id IS NOT NULL' })
export class Note {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => CompletedForm) formId!: string;
  @Column('boolean') isReview!: boolean;
  /** Of a review that returns the form: the id of the form that will replace it. */
  @Column('uuid', { nullable: true }) revisionId!: string | null;
  @Column('uuid') authorId!: string;
  @Column('text') authorName!: string;
  @Column('text') text!: string;
  @Column('uuid', { array: true, default: '{}' }) photoIds!: string[];
  /** Staff's part of a form that both fill in, and how it read. */
  @Column('jsonb', { nullable: true }) answers!: Values | null;
  @Column('jsonb', { default: [] }) blocks!: Block[];
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}
