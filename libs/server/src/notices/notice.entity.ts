import type { Phrase } from '@hearth/contracts';
import { Column, CreateDateColumn, Entity, Index, PrimaryColumn } from 'typeorm';

/** One line of one person's inbox. */
@Entity({ schema: 'shared', name: 'notices' })
@Index(['userId', 'createdAt'])
@Index(['userId'], { where: 'read_at IS NULL' })
@Index(['about'], { where: 'about IS NOT NULL' })
export class StoredNotice {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') userId!: string;
  /** The home that it tells of. */
  @Column('uuid', { nullable: true }) providerId!: string | null;
  @Column('text') kind!: string;
  @Column('jsonb') title!: Phrase;
  @Column('jsonb', { nullable: true }) text!: Phrase | null;
  @Column('text') link!: string;
  @Column('boolean') urgent!: boolean;
  @Column('boolean') bulk!: boolean;
  @Column('uuid', { nullable: true }) about!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
  @Column('timestamptz', { nullable: true }) readAt!: Date | null;
}
