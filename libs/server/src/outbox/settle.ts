import { IsNull } from 'typeorm';
import { currentRequestId } from '../platform/log';
import type { Platform } from '../platform/platform';
import { OutboxEntry } from './outbox';

const LONGEST_WAIT_SECONDS = 60;

/** The other side has said no. It is asked again all the same, since its settings may be mended. */
export class RefusedError extends Error {}

export type Work = (entry: OutboxEntry) => Promise<void>;

const inSeconds = (seconds: number) => () => `now() + make_interval(secs => ${seconds})`;

/** Keeps the relay from handing the entry to another worker meanwhile, as it would after a lost queue. */
async function whileLeased({ db, settings }: Platform, entry: OutboxEntry, work: Work) {
  const seconds = settings.jobLeaseSeconds;
  const renew = () => db.manager.update(OutboxEntry, entry.id, { dueAt: inSeconds(seconds) });
  await renew();
  const renewing = setInterval(() => void renew().catch(() => undefined), (seconds * 1000) / 3);
  await work(entry).finally(() => clearInterval(renewing));
}

async function attempt(platform: Platform, entry: OutboxEntry, work: Work) {
  const { db, log, activity } = platform;
  const { id, queue, failures } = entry;
  const start = performance.now();
  try {
    await whileLeased(platform, entry, work);
    await db.manager.update(OutboxEntry, id, { doneAt: new Date(), lastError: null });
    const ms = performance.now() - start;
    activity.emit('job', { queue, outcome: 'done', ms });
    log.info({ queue, job: id, ms: Math.round(ms) }, 'job');
  } catch (error) {
    activity.emit('job', { queue, outcome: 'failed', ms: performance.now() - start });
    log.warn({ error, queue, job: id }, 'the job will be tried again');
    await db.manager.update(OutboxEntry, id, {
      failures: failures + 1,
      lastError: String(error),
      refused: error instanceof RefusedError,
      dueAt: inSeconds(Math.min(2 ** failures, LONGEST_WAIT_SECONDS)),
    });
  }
}

/** Does an entry's work unless it is done. A failure is tried again, later each time, without end. */
export async function settle(platform: Platform, id: string, work: Work): Promise<void> {
  const entry = await platform.db.manager.findOneBy(OutboxEntry, { id, doneAt: IsNull() });
  if (entry)
    await currentRequestId.run(entry.requestId ?? undefined, attempt, platform, entry, work);
}
