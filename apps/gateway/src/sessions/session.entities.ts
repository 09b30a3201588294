import type { Caller } from '@hearth/contracts';
import {
  Column,
  CreateDateColumn,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  Unique,
} from 'typeorm';
import { User } from '../accounts/account.entities';
import { Passkey } from '../passkeys/passkey.entity';

export type SignInMethod = NonNullable<Caller['signedInWith']>;

@Entity({ schema: 'gateway', name: 'sessions' })
@Index(['userId'])
@Unique(['pushEndpoint'])
export class Session {
  @PrimaryColumn('text') tokenHash!: string;
  @Column('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => User) userId!: string;
  @Column('text', { default: 'password' }) method!: SignInMethod;
  /** The passkey that began it or, after a password alone, the one that was added in it. */
  @Column('uuid', { nullable: true })
  @ForeignKey(() => Passkey, { onDelete: 'SET NULL' })
  passkeyId!: string | null;
  /** A family has said that the device is its own. */
  @Column('boolean', { default: false }) ownDevice!: boolean;
  /** Like "Safari on iOS". */
  @Column('text', { nullable: true }) device!: string | null;
  @Column('text', { nullable: true }) ip!: string | null;
  /** Its browser's push subscription. It outlasts the session's time, and ends when someone ends the session. */
  @Column('text', { nullable: true }) pushEndpoint!: string | null;
  @Column('jsonb', { nullable: true }) pushKeys!: { p256dh: string; auth: string } | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
  @Column('timestamptz', { default: () => 'now()' }) lastSeenAt!: Date;
}
