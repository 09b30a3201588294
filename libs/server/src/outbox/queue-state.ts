import { sql } from 'kysely';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import { readFirst } from '../database/read';
import { joinedOn, select } from '../database/select';
import { ago, and, compare, is, isNull, or } from '../database/sql';
import { perhaps, pick, rowsOf } from '../database/tables';
import type { Platform } from '../platform/platform';
import { mailServerIsThere } from './deliveries';
import { OutboxEntry, type QueueName } from './outbox';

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

/** Fails if jobs wait that nothing hands on, or that nothing takes. A paused queue is not stuck, and nor is mail or a text without a server. */
async function probeJobs({ db, settings }: Platform): Promise<void> {
  const [entry, state] = [rowsOf(OutboxEntry), perhaps(rowsOf(QueueState))];
  const lease = settings.jobLeaseSeconds;
  const since = sql<Date>`greatest(least(${entry.dueAt}, ${state.waitingSince}), ${state.pausedUntil})`;
  const stuck = await readFirst(
    db.manager,
    select(pick(entry, 'queue'))
      .from(entry)
      .leftJoin(state, joinedOn(is(state.name, entry.queue)))
      .where(
        and(
          isNull(entry.doneAt),
          isNull(entry.stopped),
          compare(entry.dueAt, '<', ago(`${-lease} seconds`)),
          compare(since, '<', ago(`${lease * STUCK_LEASES} seconds`)),
          or(compare(entry.queue, '<>', 'mail'), mailServerIsThere()),
          !settings.twilio && compare(entry.queue, '<>', 'text'),
        ),
      )
      .limit(1),
  );
  if (stuck) throw new Error(`The ${stuck.queue} queue does not move`);
}

/** The servers that a process stands on, and whether jobs move. */
export const probesOf = (platform: Platform) => ({
  ...platform.probes,
  jobs: () => probeJobs(platform),
});
