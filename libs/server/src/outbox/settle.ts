import { addDays } from 'date-fns/addDays';
import { isPast } from 'date-fns/isPast';
import { IsNull } from 'typeorm';
import { currentRequestId } from '../platform/log';
import type { Platform } from '../platform/platform';
import { OutboxEntry, type QueueName } from './outbox';
import { admit, noteMovement, pause, QueueError, resume } from './queue-state';

const LONGEST_WAIT_SECONDS = 15 * 60;
/** A job is given up once it has failed this often and for this long, which outlasts a weekend. */
const PATIENCE = { tries: 10, days: 3 };

/** Another try would end in the same way, so there is none. */
export class RefusedError extends Error {}

export type Work = (entry: OutboxEntry) => Promise<void>;

const inSeconds = (seconds: number) => () => `now() + make_interval(secs => ${seconds})`;

/** Keeps the relay from handing the entry to another worker meanwhile, as it would after a lost queue. */
async function whileLeased({ db, settings }: Platform, entry: OutboxEntry, work: Work) {
  const seconds = settings.jobLeaseSeconds;
  if (entry.cutOff >= PATIENCE.tries)
    throw new RefusedError(`The process ended during each of its last ${entry.cutOff} tries`);
  const renew = () =>
    db.manager.update(OutboxEntry, entry.id, {
      dueAt: inSeconds(seconds),
      cutOff: entry.cutOff + 1,
    });
  await renew();
  const renewing = setInterval(
    () => void Promise.allSettled([renew(), noteMovement(db.manager, entry.queue)]),
    (seconds * 1000) / 3,
  );
  await work(entry).finally(() => clearInterval(renewing));
}

function afterFailure({ failures, failingSince }: OutboxEntry, error: unknown) {
  const since = failingSince ?? new Date();
  const spent = failures + 1 >= PATIENCE.tries && isPast(addDays(since, PATIENCE.days));
  return {
    failures: failures + 1,
    failingSince: since,
    cutOff: 0,
    lastError: error instanceof Error ? error.message : String(error),
    stopped: error instanceof RefusedError ? 'refused' : spent ? 'failed' : null,
    // In a paused queue it waits with the rest.
    dueAt: inSeconds(
      error instanceof QueueError ? 0 : Math.min(2 ** failures, LONGEST_WAIT_SECONDS),
    ),
  } as const;
}

async function attempt(platform: Platform, entry: OutboxEntry, work: Work, onTrial: boolean) {
  const { log, activity } = platform;
  const db = platform.db.manager;
  const { id, queue } = entry;
  const start = performance.now();
  try {
    await whileLeased(platform, entry, work);
    await db.update(OutboxEntry, id, { doneAt: new Date(), lastError: null, stopped: null });
    const ms = performance.now() - start;
    activity.emit('job', { queue, outcome: 'done', ms });
    log.info({ queue, job: id, ms: Math.round(ms) }, 'job');
  } catch (error) {
    activity.emit('job', { queue, outcome: 'failed', ms: performance.now() - start });
    const next = afterFailure(entry, error);
    log.warn(
      { error, queue, job: id },
      next.stopped ? 'the job is given up' : 'the job will be tried again',
    );
    if (error instanceof QueueError) await pause(db, queue, error, onTrial);
    await db.update(OutboxEntry, { id, doneAt: IsNull() }, next);
    if (error instanceof QueueError) return;
  }
  if (onTrial) await resume(db, queue);
}

/** Does an entry's work, unless it is done or given up, or its queue is paused. */
export async function settle(platform: Platform, queue: QueueName, id: string, work: Work) {
  const db = platform.db.manager;
  await noteMovement(db, queue);
  const entry = await db.findOneBy(OutboxEntry, { id, doneAt: IsNull(), stopped: IsNull() });
  if (!entry) return;
  const admitted = await admit(db, queue, platform.settings.jobLeaseSeconds);
  if (!admitted) return void (await db.update(OutboxEntry, id, { dueAt: inSeconds(0) }));
  await currentRequestId.run(entry.requestId ?? undefined, () =>
    attempt(platform, entry, work, admitted === 'on trial'),
  );
}
