import { randomUUID } from 'node:crypto';
import type { DomainName } from '@hearth/contracts';
import { sql } from 'kysely';
import { Column, CreateDateColumn, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import { ago, and, compare, isNull, or } from '../database/sql';
import type { Table } from '../database/tables';
import { currentRequestId } from '../platform/log';

/** The worker's own queues, and one of events for each service and the gateway. */
export type QueueName = 'mail' | 'push' | 'text' | 'pdf' | 'long-pdf' | DomainName;

/** Work owed after a commit. The row is done only when its job is, so a lost queue loses nothing. */
@Entity({ schema: 'shared', name: 'outbox' })
@Index(['priority', 'dueAt'], { where: 'done_at IS NULL' })
@Index(['stopped'], { where: 'stopped IS NOT NULL' })
@Index(['about'], { where: 'about IS NOT NULL' })
export class OutboxEntry {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') queue!: QueueName;
  @Column('jsonb') payload!: object;
  /** As in BullMQ, it waits behind those with a lower number. */
  @Column('smallint', { default: 0 }) priority!: number;
  /** The request that caused it, for the logs. */
  @Column('uuid', { nullable: true }) requestId!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
  /** When the relay should next hand it to its queue. */
  @Column('timestamptz', { default: () => 'now()' }) dueAt!: Date;
  @Column('integer', { default: 0 }) failures!: number;
  @Column('text', { nullable: true }) lastError!: string | null;
  @Column('timestamptz', { nullable: true }) doneAt!: Date | null;
  /** Tries that have begun since the last one that came to an end. More than one means that a process died. */
  @Column('integer', { default: 0 }) cutOff!: number;
  @Column('timestamptz', { nullable: true }) failingSince!: Date | null;
  /** Why it is not tried again unless someone asks. One that is also done was dismissed. */
  @Column('text', { nullable: true }) stopped!: 'refused' | 'failed' | null;
  /** Of a mail whose sender is shown what becomes of it: the record that it tells of, and that person. */
  @Column('uuid', { nullable: true }) about!: string | null;
  @Column('uuid', { nullable: true }) senderId!: string | null;
}

/** The entry waits or has failed. One that was set for a later time does not yet, and a lease is at most a minute. */
export const isOwed = (entry: Table<OutboxEntry>) =>
  and(
    isNull(entry.doneAt),
    or(compare(entry.failures, '>', 0), compare(entry.dueAt, '<', ago('-61 seconds'))),
  );

/** A text that the entry's payload has under this name, or null. */
export const payloadText = (entry: Table<OutboxEntry>, name: string) =>
  sql<string | null>`(${entry.payload} ->> ${sql.lit(name)})`;

/** Lets the person whose action causes a mail ask what became of it. */
export interface Tracking {
  about: string;
  senderId: string;
}

type Options = { dueAt?: Date; priority?: number } & Partial<Tracking>;

/** Returns the ids of the entries. */
export async function enqueueAll(tx: Db, queue: QueueName, payloads: object[], more: Options) {
  const requestId = currentRequestId.getStore();
  const entries = payloads.map((payload) => ({
    id: randomUUID(),
    queue,
    payload,
    ...more,
    requestId,
  }));
  if (entries.length > 0) await tx.insert(OutboxEntry, entries);
  return entries.map(({ id }): string => id);
}

export async function enqueue(tx: Db, queue: QueueName, payload: object, more: Options = {}) {
  await enqueueAll(tx, queue, [payload], more);
}
