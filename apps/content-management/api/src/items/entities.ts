import type { KindName, Outdated } from '@hearth/content-management-contract';
import type { Values } from '@hearth/contracts';
import { LookupEntry } from '@hearth/server/agency';
import { StoredFile } from '@hearth/server/files';
import {
  Check,
  Column,
  CreateDateColumn,
  Entity,
  ForeignKey,
  Generated,
  Index,
  PrimaryColumn,
  Unique,
} from 'typeorm';

export const schema = 'content_management';
export const withItsParent = { onDelete: 'CASCADE' } as const;

@Entity({ schema, name: 'items' })
@Index(['kind'])
@Check('items_live_version_check', 'live_version <= version')
export class Item {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') kind!: KindName;
  @Column('integer') @Generated('increment') number!: number;
  /** The newest version, which editors work on. */
  @Column('integer') version!: number;
  /** The version last published. */
  @Column('integer', { nullable: true }) liveVersion!: number | null;
  /** While that one has not begun, the version that readers keep, and the first day on which they do not. */
  @Column('integer', { nullable: true }) interimVersion!: number | null;
  @Column('date', { nullable: true }) interimUntil!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

/**
 * Never changed. `fields` holds all that was entered, and the columns what lists are made by. Both
 * hold an entry of one of the agency's lists by its id.
 */
@Entity({ schema, name: 'versions' })
@Unique(['itemId', 'version'])
@Check('versions_end_date_check', 'end_date >= begin_date')
export class Version {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Item, withItsParent) itemId!: string;
  @Column('integer') version!: number;
  @Column('jsonb') fields!: Values;
  @Column('jsonb', { default: {} }) outdated!: Outdated;
  @Column('text') title!: string;
  @Column('text') words!: string;
  @Column('text', { nullable: true }) category!: string | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => LookupEntry) categoryId!: string | null;
  @Column('boolean', { default: false }) featured!: boolean;
  @Column('date', { nullable: true }) date!: string | null;
  @Column('date', { nullable: true }) lastDate!: string | null;
  @Column('timestamptz', { nullable: true }) startsAt!: Date | null;
  @Column('timestamptz', { nullable: true }) endsAt!: Date | null;
  @Column('boolean') forVisitors!: boolean;
  @Column('boolean', { default: true }) forUsers!: boolean;
  @Column('text', { array: true, default: '{}' }) states!: string[];
  @Column('uuid', { array: true, default: '{}' }) homeTypes!: string[];
  @Column('date', { nullable: true }) beginDate!: string | null;
  @Column('date', { nullable: true }) endDate!: string | null;
  @Column('boolean') published!: boolean;
  @Column('text') authorName!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

@Entity({ schema, name: 'version_files' })
@Index(['fileId'])
export class VersionFile {
  @PrimaryColumn('uuid') @ForeignKey(() => Version, withItsParent) versionId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => StoredFile) fileId!: string;
}

export const EVERY_STATE = 'all';

/** An item's place in the order that editors chose, for one state or for every state. */
@Entity({ schema, name: 'positions' })
export class Position {
  @PrimaryColumn('uuid') @ForeignKey(() => Item, withItsParent) itemId!: string;
  @PrimaryColumn('text') state!: string;
  @Column('integer') position!: number;
}
