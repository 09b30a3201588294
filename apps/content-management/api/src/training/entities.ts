import type { Mark } from '@hearth/content-management-contract';
import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Item, schema, withItsParent } from '../items/entities';

/** Where a person stopped reading. */
@Entity({ schema, name: 'bookmarks' })
@Index(['providerId'])
export class Bookmark {
  @PrimaryColumn('uuid') @ForeignKey(() => Item, withItsParent) courseId!: string;
  @PrimaryColumn('uuid') memberId!: string;
  @Column('uuid') providerId!: string;
  @Column('integer') step!: number;
}

/** A marked quiz. It keeps its own copy of what it says, so no later change to the course reaches it. */
@Entity({ schema, name: 'attempts' })
@Index(['providerId'])
@Index(['courseId'])
export class Attempt {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { nullable: true })
  @ForeignKey(() => Item, { onDelete: 'SET NULL' })
  courseId!: string | null;
  @Column('integer') version!: number;
  @Column('uuid') providerId!: string;
  @Column('uuid') memberId!: string;
  @Column('text') memberName!: string;
  @Column('text') title!: string;
  @Column('numeric', { precision: 4, scale: 2 }) credits!: number;
  @Column('integer') passPercent!: number;
  @Column('jsonb') marks!: Mark[];
  @Column('boolean') passed!: boolean;
  /** The attempt that earned the credit for this pass: itself, or an earlier one. */
  @Column('uuid', { nullable: true }) passId!: string | null;
  /** The certificate, of an attempt that earned credit. Its file is there once the worker has made it. */
  @Column('uuid', { nullable: true }) pdfId!: string | null;
  /** On the home's calendar. */
  @Column('date') date!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}
