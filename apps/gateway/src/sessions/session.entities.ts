import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/account.entities';

@Entity({ schema: 'gateway', name: 'sessions' })
@Index(['userId'])
export class Session {
  @PrimaryColumn('text') tokenHash!: string;
  @Column('uuid') @ForeignKey(() => User) userId!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
  @Column('timestamptz', { default: () => 'now()' }) lastSeenAt!: Date;
}

/** In the shape that rate-limiter-flexible expects. */
@Entity({ schema: 'gateway', name: 'throttles' })
export class Throttle {
  @PrimaryColumn('varchar', { length: 255 }) key!: string;
  @Column('integer', { default: 0 }) points!: number;
  @Column('bigint', { nullable: true }) expire!: string | null;
}
