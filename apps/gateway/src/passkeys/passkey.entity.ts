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

@Entity({ schema: 'gateway', name: 'passkeys' })
@Unique(['credentialId'])
@Index(['userId'])
export class Passkey {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => User) userId!: string;
  @Column('text') name!: string;
  /** The device's own id for it, in base64url. */
  @Column('text') credentialId!: string;
  /** A COSE key, in base64url. */
  @Column('text') publicKey!: string;
  /** Unsigned and of 32 bits. It stays 0 on a passkey that is copied between devices. */
  @Column('bigint') counter!: string;
  @Column('text', { array: true }) transports!: string[];
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
  @Column('timestamptz', { nullable: true }) lastUsedAt!: Date | null;
}
