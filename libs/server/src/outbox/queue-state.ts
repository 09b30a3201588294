import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import type { Platform } from '../platform/platform';
import { HAS_MAIL_SERVER } from './deliveries';
import type { QueueName } from './outbox';

/** A queue that has taken no job for this many leases is stuck. */
const STUCK_LEASES = 4;

/** What every process must know of a queue. */
@Entity({ schema: 'shared', name: 'queues' })
export class QueueState {
  @PrimaryColumn('text') name!: QueueName;
  /** Set when the relay hands the queue a job, and cleared whenever one is being worked on. */
  @Column('timestamptz', { nullable: true }) waitingSince!: Date | null;
  @Column('timestamptz', { default: '-infinity' }) pausedUntil!: Date;
  /** How many in a row. It is zero again once a job gets through. */
  @Column('integer', { default: 0 }) pauses!: number;
  @Column('text', { nullable: true }) pauseReason!: string | null;
}

/** The first pause, which then doubles, and the longest. */
export type PauseSeconds = [first: number, longest: number];

/** Any job of this queue would fail in the same way, so they all wait. */
export class QueueError extends Error {
  constructor(
    message: string,
    readonly pause: PauseSeconds,
  ) {
    super(message);
  }
}

export async function noteMovement(db: Db, name: QueueName): Promise<void> {
  await db.query(
    'UPDATE shared.queues SET waiting_since = NULL WHERE name = $1 AND waiting_since IS NOT NULL',
    [name],
  );
}

/** Whether a job may start. After a pause one alone may, as a trial for the rest. */
export async function admit(db: Db, name: QueueName, leaseSeconds: number) {
  if (await db.existsBy(QueueState, { name, pauses: 0 })) return 'freely';
  const taken = await db.query<unknown[]>(
    `INSERT INTO shared.queues (name) VALUES ($1) ON CONFLICT (name)
     DO UPDATE SET paused_until = now() + make_interval(secs => $2) WHERE queues.paused_until <= now() RETURNING name`,
    [name, leaseSeconds],
  );
  return taken.length > 0 && 'on trial';
}

/** Jobs that were under way together make one pause. Only a failed trial makes it longer. */
export async function pause(db: Db, name: QueueName, error: QueueError, onTrial: boolean) {
  await db.query(
    `UPDATE shared.queues SET pauses = pauses + 1, pause_reason = $2,
       paused_until = now() + make_interval(secs => least($3 * 2 ^ least(pauses, 20), $4))
     WHERE name = $1 AND (pauses = 0 OR $5)`,
    [name, error.message, ...error.pause, onTrial],
  );
}

export async function resume(db: Db, name: QueueName): Promise<void> {
  await db.update(
    QueueState,
    { name },
    { pauses: 0, pauseReason: null, pausedUntil: () => 'now()' },
  );
}

/** Has the next trial now, since someone may have mended the fault. */
export async function endPauses(db: Db): Promise<void> {
  await db.query('UPDATE shared.queues SET paused_until = now() WHERE pauses > 0');
}

/** Fails if jobs wait that nothing hands on, or that nothing takes. A paused queue is not stuck, and nor is mail without a server. */
export async function probeJobs({ db, settings }: Platform): Promise<void> {
  const [stuck] = await db.query<{ queue: string }[]>(
    `SELECT queue FROM shared.outbox LEFT JOIN shared.queues ON name = queue
     WHERE done_at IS NULL AND stopped IS NULL AND due_at < now() + make_interval(secs => $1)
       AND greatest(least(due_at, waiting_since), paused_until) < now() - make_interval(secs => $1 * ${STUCK_LEASES})
       AND (queue <> 'mail' OR ${HAS_MAIL_SERVER})
     LIMIT 1`,
    [settings.jobLeaseSeconds],
  );
  if (stuck) throw new Error(`The ${stuck.queue} queue does not move`);
}
