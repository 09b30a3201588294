import type { DeskName, RequestKind, RequestStatus } from '@hearth/contracts';
import {
  Check,
  Column,
  CreateDateColumn,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  Unique,
} from 'typeorm';
import { numbered } from '../database/numbered';
import { StoredFile } from '../files/file.entity';

@Entity({ schema: 'shared', name: 'requests' })
@Unique(['number'])
@Index(['providerId', 'status'])
@Index(['createdAt'], { where: `status = 'open'` })
@Check('requests_status_check', `status IN ('open', 'done', 'declined')`)
@Check('requests_kind_check', `(kind = 'message') = (section IS NULL)`)
export class RequestRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column(numbered) number!: number;
  /** The service that owns the section. Only it serves the request. */
  @Column('text') service!: DeskName;
  @Column('uuid') providerId!: string;
  @Column('uuid', { nullable: true }) childId!: string | null;
  @Column('text') kind!: RequestKind;
  @Column('text', { nullable: true }) section!: string | null;
  /** The row to update, or the row that accepting the proposal made. */
  @Column('uuid', { nullable: true }) rowId!: string | null;
  /** What the row was called when the request was made. */
  @Column('text', { nullable: true }) rowHeading!: string | null;
  @Column('jsonb', { nullable: true }) proposal!: object | null;
  @Column('text', { default: 'open' }) status!: RequestStatus;
  /** When staff last wrote, until the family has looked. */
  @Column('timestamptz', { nullable: true }) unreadSince!: Date | null;
  @Column('uuid') createdBy!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

/** The first message of a request is its description, and shares its id. */
@Entity({ schema: 'shared', name: 'request_messages' })
@Index(['requestId'])
export class Message {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => RequestRecord) requestId!: string;
  @Column('uuid') authorId!: string;
  @Column('text') authorName!: string;
  @Column('boolean') fromStaff!: boolean;
  @Column('text') text!: string;
  /** Set on the message that closed the request. */
  @Column('text', { nullable: true }) outcome!: 'done' | 'declined' | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

@Entity({ schema: 'shared', name: 'request_attachments' })
export class Attachment {
  @PrimaryColumn('uuid') @ForeignKey(() => Message) messageId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => StoredFile) fileId!: string;
}
