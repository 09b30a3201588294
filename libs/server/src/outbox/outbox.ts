import { randomUUID } from 'node:crypto';
import { Column, CreateDateColumn, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';

export type QueueName = 'mail';

/** Work owed after a commit. The row is done only when its job is, so a lost queue loses nothing. */
@Entity({ schema: 'shared', name: 'outbox' })
@Index(['dueAt'], { where: 'done_at IS NULL' })
export class OutboxEntry {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') queue!: QueueName;
  @Column('jsonb') payload!: object;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
  /** When the relay should next hand it to its queue. */
  @Column('timestamptz', { default: () => 'now()' }) dueAt!: Date;
  @Column('integer', { default: 0 }) failures!: number;
  @Column('text', { nullable: true }) lastError!: string | null;
  @Column('timestamptz', { nullable: true }) doneAt!: Date | null;
}

export async function enqueue(tx: Db, queue: QueueName, payload: object): Promise<void> {
  await tx.insert(OutboxEntry, { id: randomUUID(), queue, payload });
}
