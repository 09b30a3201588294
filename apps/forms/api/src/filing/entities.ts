import type { DocumentData } from '@hearth/contracts';
import type { FormDefinition, FormKindName } from '@hearth/forms-contract';
import { columnOf } from '@hearth/server/sections';
import { snakeCase } from 'change-case';
import {
  Column,
  CreateDateColumn,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  Unique,
} from 'typeorm';

@Entity({ schema: 'forms', name: 'drafts' })
@Index(['providerId'])
export class StoredDraft {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') kind!: FormKindName;
  @Column('uuid') providerId!: string;
  @Column('uuid', { nullable: true }) childId!: string | null;
  @Column('date', { nullable: true }) date!: string | null;
  @Column('integer') version!: number;
  @Column('uuid') writer!: string;
  /** JSON as text, which unlike jsonb holds whatever was typed. */
  @Column('text') typed!: string;
  /** The photos that its writers have attached, any of which whoever submits it may send. */
  @Column('uuid', { array: true, default: '{}' }) photoIds!: string[];
  @Column('timestamptz') savedAt!: Date;
}

/** A completed form. A trigger refuses any change to it, to its answers and to its notes. */
@Entity({ schema: 'forms', name: 'forms' })
@Unique(['number'])
@Index(['providerId', 'kind', 'date', 'createdAt', 'childId'])
@Index(['childId', 'kind', 'date'])
@Index(['providerId', 'id'], { where: 'review_at IS NOT NULL' })
export class CompletedForm {
  @PrimaryColumn('uuid') id!: string;
  /** From a sequence, since the document needs it before the row is written. */
  @Column('integer') number!: number;
  @Column('text') kind!: FormKindName;
  @Column('uuid') providerId!: string;
  @Column('uuid') childId!: string;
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
export class Note {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => CompletedForm) formId!: string;
  @Column('boolean') isReview!: boolean;
  @Column('uuid') authorId!: string;
  @Column('text') authorName!: string;
  @Column('text') text!: string;
  @Column('uuid', { array: true, default: '{}' }) photoIds!: string[];
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

/** The table of one kind's answers, with a column for each field. */
export function answersEntity({ kind, fields }: FormDefinition): new () => { id: string } {
  const entity = class {
    declare id: string;
  };
  const row = entity.prototype;
  Object.defineProperty(entity, 'name', { value: `forms.${snakeCase(kind)}` });
  Entity({ schema: 'forms', name: snakeCase(kind) })(entity);
  PrimaryColumn('uuid')(row, 'id');
  ForeignKey(() => CompletedForm)(row, 'id');
  for (const [name, field] of Object.entries(fields)) Column(columnOf(field))(row, name);
  return entity;
}
