import { Column, CreateDateColumn, Entity, ForeignKey, PrimaryColumn, Unique } from 'typeorm';
import { User } from '../accounts/account.entities';

/** Never removed or renamed, since the audit trail names it. */
@Entity({ schema: 'gateway', name: 'api_tokens' })
@Unique(['tokenHash'])
export class ApiToken {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  /** How the token begins, which is no secret. It tells two of one name apart. */
  @Column('text') username!: string;
  @Column('text') tokenHash!: string;
  @Column('text', { array: true }) permissions!: string[];
  @Column('date') expiresOn!: string;
  @Column('uuid') @ForeignKey(() => User) createdBy!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
  @Column('timestamptz', { nullable: true }) lastUsedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) revokedAt!: Date | null;
}
