import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/account.entities';

@Entity({ schema: 'gateway', name: 'sessions' })
@Index(['userId'])
export class Session {
  @PrimaryColumn('text') tokenHash!: string;
  @Column('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => User) userId!: string;
  /** Like "Safari on iOS". */
  @Column('text', { nullable: true }) device!: string | null;
  @Column('text', { nullable: true }) ip!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
  @Column('timestamptz', { default: () => 'now()' }) lastSeenAt!: Date;
}
