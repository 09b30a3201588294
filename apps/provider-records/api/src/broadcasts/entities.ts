import type { BroadcastAudience } from '@hearth/provider-records-contract';
import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'provider_records', name: 'broadcasts' })
@Index(['sentAt'])
export class Broadcast {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') text!: string;
  @Column('text', { nullable: true }) spanish!: string | null;
  @Column('boolean') urgent!: boolean;
  @Column('jsonb') audience!: BroadcastAudience;
  @Column('uuid') senderId!: string;
  @CreateDateColumn({ type: 'timestamptz' }) sentAt!: Date;
  @Column('timestamptz', { nullable: true }) withdrawnAt!: Date | null;
}

/** The homes as they were chosen when it was sent. */
@Entity({ schema: 'provider_records', name: 'broadcast_homes' })
export class BroadcastHome {
  @PrimaryColumn('uuid') @ForeignKey(() => Broadcast) broadcastId!: string;
  @PrimaryColumn('uuid') providerId!: string;
}
