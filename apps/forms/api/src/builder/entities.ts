import type { Definition } from '@hearth/forms-contract';
import { Column, CreateDateColumn, Entity, ForeignKey, PrimaryColumn, Unique } from 'typeorm';

/** A form of the agency's own, through all its versions. */
@Entity({ schema: 'forms', name: 'designs' })
export class Design {
  @PrimaryColumn('uuid') id!: string;
  /** Counts saves, so that a stale one is known. */
  @Column('integer', { default: 1 }) version!: number;
  /** What the builder works on. Nobody fills it in until it is published. */
  @Column('jsonb') draft!: Definition;
  /** The latest of its definitions. */
  @Column('uuid', { nullable: true }) publishedId!: string | null;
  /** It is no longer offered or assigned. What was begun can be finished, and what was sent can be read. */
  @Column('boolean', { default: false }) retired!: boolean;
  /** It came with the portal, and the agency has yet to review it. */
  @Column('boolean', { default: false }) sample!: boolean;
  @Column('timestamptz', { default: () => 'now()' }) savedAt!: Date;
}

/** One published version. A trigger refuses any change to it. */
@Entity({ schema: 'forms', name: 'definitions' })
@Unique(['designId', 'number'])
export class StoredDefinition {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Design) designId!: string;
  @Column('integer') number!: number;
  @Column('jsonb') definition!: Definition;
  @Column('text') publishedBy!: string;
  @CreateDateColumn({ type: 'timestamptz' }) publishedAt!: Date;
}
