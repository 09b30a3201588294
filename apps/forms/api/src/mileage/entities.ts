import type { ClaimStatus } from '@hearth/forms-contract';
import { numbered } from '@hearth/server/database';
import {
  Check,
  Column,
  CreateDateColumn,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  PrimaryGeneratedColumn,
} from 'typeorm';

@Entity({ schema: 'forms', name: 'mileage_rates' })
export class StoredRate {
  @PrimaryColumn('date') fromDate!: string;
  @Column('integer') mills!: number;
}

@Entity({ schema: 'forms', name: 'batches' })
export class Batch {
  @PrimaryColumn('uuid') id!: string;
  @Column(numbered) number!: number;
  /** How many claims it has, and their sum in cents. Neither changes once it is made. */
  @Column('integer', { default: 0 }) claims!: number;
  @Column('bigint', { default: 0 }) total!: number;
  @Column('date', { nullable: true }) paidOn!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

@Entity({ schema: 'forms', name: 'claims' })
@Index(['providerId'])
@Index(['status', 'movedAt'])
@Index(['batchId'])
@Index(['number'])
@Check(
  'claims_batch_check',
  `CASE status WHEN 'paid' THEN batch_id IS NOT NULL WHEN 'approved' THEN true ELSE batch_id IS NULL END`,
)
export class StoredClaim {
  @PrimaryColumn('uuid') id!: string;
  @Column(numbered) number!: number;
  @Column('integer', { default: 1 }) version!: number;
  @Column('uuid') providerId!: string;
  @Column('text') status!: ClaimStatus;
  @Column('uuid') memberId!: string;
  @Column('text') memberName!: string;
  /** In cents: the sum of its trips. */
  @Column('integer') total!: number;
  /** Of the answers as last sent, to tell a second try from a change. */
  @Column('text') digest!: string;
  @Column('uuid', { nullable: true }) @ForeignKey(() => Batch) batchId!: string | null;
  @Column('timestamptz', { default: () => 'now()' }) movedAt!: Date;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

/** It keeps its own rate and amount, so that a later change of rate alters it only if it is revised. */
@Entity({ schema: 'forms', name: 'trips' })
export class StoredTrip {
  @PrimaryColumn('uuid') @ForeignKey(() => StoredClaim) claimId!: string;
  @PrimaryColumn('integer') position!: number;
  @Column('date') date!: string;
  @Column('uuid', { array: true }) childIds!: string[];
  /** As they were called when it was claimed. */
  @Column('text', { array: true }) childNames!: string[];
  @Column('text') from!: string;
  @Column('text') to!: string;
  @Column('numeric', { precision: 5, scale: 1 }) miles!: number;
  @Column('boolean') roundTrip!: boolean;
  @Column('text') purpose!: string;
  @Column('text', { nullable: true }) authorization!: string | null;
  /** The day on which this trip was first claimed. */
  @Column('date') claimedOn!: string;
  @Column('integer') mills!: number;
  @Column('integer') amount!: number;
}

@Entity({ schema: 'forms', name: 'claim_steps' })
@Index(['claimId'])
export class ClaimStep {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'ALWAYS' }) id!: number;
  @Column('uuid') @ForeignKey(() => StoredClaim) claimId!: string;
  @Column('text') status!: ClaimStatus;
  @Column('uuid') byId!: string;
  @Column('text') byName!: string;
  @Column('text', { nullable: true }) note!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) at!: Date;
}

export const mileageEntities = [StoredRate, Batch, StoredClaim, StoredTrip, ClaimStep];
