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
@Index(['openedAt'], { where: `status = 'open'` })
@Index(['answerBy'], { where: `status = 'open'` })
@Index(['service', 'lastAt'])
@Index(['childId'], { where: 'child_id IS NOT NULL' })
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
  /** A message is open while it waits for staff, and otherwise done. */
  @Column('text', { default: 'open' }) status!: RequestStatus;
  /** Staff have said that it needs no answer. */
  @Column('boolean', { default: false }) setAside!: boolean;
  /** When it was sent, or last reopened. */
  @Column('timestamptz', { default: () => 'now()' }) openedAt!: Date;
  /** How many messages it has, and when the last one came. */
  @Column('integer', { default: 1 }) length!: number;
  @Column('timestamptz', { default: () => 'now()' }) lastAt!: Date;
  /** The position of the first message from staff that nobody in the family has read. */
  @Column('integer', { nullable: true }) unseenFrom!: number | null;
  /** The position of the first message that staff have not answered. It stays when they set it aside. */
  @Column('integer', { nullable: true }) waitingFrom!: number | null;
  /** What the family was promised for that message. A later change of the settings does not move it. */
  @Column('timestamptz', { nullable: true }) answerBy!: Date | null;
  /** The supervisor has been told that this promise has passed. */
  @Column('boolean', { default: false }) escalated!: boolean;
  @Column('uuid') createdBy!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

/** The first message of a request is its description, and shares its id. */
@Entity({ schema: 'shared', name: 'request_messages' })
@Unique(['requestId', 'position'])
@Index(['waitBeganAt'], { where: 'wait_began_at IS NOT NULL' })
export class Message {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => RequestRecord) requestId!: string;
  /** Counts from 1 within its request. */
  @Column('integer') position!: number;
  @Column('uuid') authorId!: string;
  @Column('text') authorName!: string;
  @Column('boolean') fromStaff!: boolean;
  @Column('text') text!: string;
  /** Set on the message that closed the request. */
  @Column('text', { nullable: true }) outcome!: 'done' | 'declined' | null;
  /** Of an answer: when the first of the messages that waited for it was sent. */
  @Column('timestamptz', { nullable: true }) waitBeganAt!: Date | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

/** How far one person has read. */
@Entity({ schema: 'shared', name: 'request_read_marks' })
export class ReadMark {
  @PrimaryColumn('uuid') @ForeignKey(() => RequestRecord) requestId!: string;
  @PrimaryColumn('uuid') userId!: string;
  @Column('integer') position!: number;
}

@Entity({ schema: 'shared', name: 'request_attachments' })
export class Attachment {
  @PrimaryColumn('uuid') @ForeignKey(() => Message) messageId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => StoredFile) fileId!: string;
}
