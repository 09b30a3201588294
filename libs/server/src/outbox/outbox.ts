import { randomUUID } from 'node:crypto';
import type { ServiceName } from '@hearth/contracts';
import { Column, CreateDateColumn, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import { currentRequestId } from '../platform/log';

/** The worker's own queues, and one of events for each service. */
export type QueueName = 'mail' | 'pdf' | ServiceName;

/** Work owed after a commit. The row is done only when its job is, so a lost queue loses nothing. */
@Entity({ schema: 'shared', name: 'outbox' })
@Index(['dueAt'], { where: 'done_at IS NULL' })
export class OutboxEntry {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') queue!: QueueName;
  @Column('jsonb') payload!: object;
  /** The request that caused it, for the logs. */
  @Column('uuid', { nullable: true }) requestId!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
  /** When the relay should next hand it to its queue. */
  @Column('timestamptz', { default: () => 'now()' }) dueAt!: Date;
  @Column('integer', { default: 0 }) failures!: number;
  @Column('text', { nullable: true }) lastError!: string | null;
  @Column('timestamptz', { nullable: true }) doneAt!: Date | null;
}

/** The entries that wait. One that was set for a later time does not yet, and a lease or a retry is at most a minute. */
export const OWED = `shared.outbox WHERE done_at IS NULL AND due_at < now() + interval '61 seconds'`;

/** Returns the entry's id. */
export async function enqueue(tx: Db, queue: QueueName, payload: object, dueAt?: Date) {
  const id = randomUUID();
  await tx.insert(OutboxEntry, {
    id,
    queue,
    payload,
    dueAt,
    requestId: currentRequestId.getStore(),
  });
  return id;
}
