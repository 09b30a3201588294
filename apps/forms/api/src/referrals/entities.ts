import type { DocumentData } from '@hearth/contracts';
import type { LeadStatus, ReferralKind } from '@hearth/forms-contract';
import {
  Column,
  CreateDateColumn,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  Unique,
} from 'typeorm';

@Entity({ schema: 'forms', name: 'leads' })
@Unique(['challenge'])
@Index(['status', 'createdAt'])
@Index('leads_order_idx', { synchronize: false })
@Index('leads_search_idx', { synchronize: false })
@Index('leads_phone_idx', { synchronize: false })
@Index(['number'])
export class StoredLead {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') number!: number;
  @Column('integer', { default: 1 }) version!: number;
  @Column('text') kind!: ReferralKind;
  @Column('text', { default: 'new' }) status!: LeadStatus;
  @Column('text') name!: string;
  @Column('text', { array: true }) sources!: string[];
  /** As sent. They differ by kind, and never change. */
  @Column('jsonb') answers!: object;
  @Column('jsonb') document!: DocumentData;
  @Column('uuid') pdfId!: string;
  /** The proof of work that a visitor spent on it. */
  @Column('text', { nullable: true }) challenge!: string | null;
  /** The home that referred it. */
  @Column('uuid', { nullable: true }) referrerId!: string | null;
  /** The home that it became. */
  @Column('uuid', { nullable: true }) homeId!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

@Entity({ schema: 'forms', name: 'lead_notes' })
@Index(['leadId'])
export class LeadNote {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => StoredLead) leadId!: string;
  @Column('text') status!: LeadStatus;
  @Column('text', { nullable: true }) text!: string | null;
  @Column('text') authorName!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}
