import { lastBackup } from '@hearth/server/audit';
import {
  compare,
  countRows,
  isNull,
  readAll,
  readValue,
  rowsOf,
  select,
} from '@hearth/server/database';
import { isOwed, OutboxEntry, probesOf } from '@hearth/server/outbox';
import { runProbes, type Platform } from '@hearth/server/platform';

function owedByQueue() {
  const entry = rowsOf(OutboxEntry);
  return select({
    queue: entry.queue,
    waiting: countRows(isNull(entry.stopped)),
    failing: countRows(compare(entry.failures, '>', 0)),
  })
    .from(entry)
    .where(isOwed(entry))
    .groupBy(entry.queue);
}

const buckets = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30];

/** Starts counting. Returns the way to read the figures, in Prometheus's format. */
export async function collectMetrics(platform: Platform) {
  const { activity, db } = platform;
  const probes = probesOf(platform);
  const { collectDefaultMetrics, Gauge, Histogram, register } = await import('prom-client');
  collectDefaultMetrics();

  const histogram = (name: string, help: string, ...labelNames: string[]) =>
    new Histogram({ name: `hearth_${name}_seconds`, help, labelNames, buckets });
  const requests = histogram('request', 'Time to answer', 'part', 'method', 'route', 'status');
  const jobs = histogram('job', 'Time for one try at a job', 'queue', 'outcome');
  activity.on('request', ({ ms, route = 'none', ...labels }) =>
    requests.observe({ ...labels, route }, ms / 1000),
  );
  activity.on('job', ({ ms, ...labels }) => jobs.observe(labels, ms / 1000));

  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `hearth_${name}`, help, labelNames });
  const answering = gauge('up', 'Whether a server that the portal needs answers', 'server');
  const waiting = gauge('jobs_waiting', 'Mail, PDFs and events that are owed', 'queue');
  const failing = gauge('jobs_failing', 'Those whose last try failed, also if given up', 'queue');
  const backup = gauge('last_backup_timestamp_seconds', 'Zero if there was none');

  async function readDatabase() {
    const queues = await readAll(db.manager, owedByQueue());
    const backedUpAt = await readValue(db.manager, lastBackup());
    waiting.reset();
    failing.reset();
    for (const { queue, ...counts } of queues) {
      waiting.set({ queue }, counts.waiting);
      failing.set({ queue }, counts.failing);
    }
    backup.set(Number(backedUpAt ?? 0) / 1000);
  }

  return async () => {
    for (const { name, up } of await runProbes({ ...probes, database: readDatabase }))
      answering.set({ server: name }, Number(up));
    return register.metrics();
  };
}
