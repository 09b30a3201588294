import type { PageQuery } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { iso, queryPage, type Db } from '@hearth/server/database';
import { notFound, Problem } from '@hearth/server/http';
import { endPauses, OWED } from '@hearth/server/outbox';

/** An event or a seal changes a record, which would stay wrong without it. */
const DISMISSIBLE = `(stopped IS NOT NULL AND NOT payload ?| '{data,sealFor}')`;

const FAILED = 'done_at IS NULL AND failures > 0';

export const listQueues = (db: Db) =>
  db.query<object[]>(`
    SELECT name, waiting, oldest,
      CASE WHEN pauses > 0 THEN json_build_object('until', ${iso('paused_until')}, 'reason', pause_reason) END AS pause
    FROM (
      SELECT queue AS name, count(*) AS waiting, ${iso('min(created_at)')} AS oldest
      FROM ${OWED} AND stopped IS NULL GROUP BY queue
    ) owed LEFT JOIN shared.queues USING (name) ORDER BY name`);

export function listFailed(db: Db, query: PageQuery) {
  const select = `
    SELECT id, queue, coalesce(payload ->> 'to', payload ->> 'name') AS about,
      CASE WHEN queue = 'mail' THEN payload ->> 'kind' END AS "mailKind", failures,
      last_error AS "lastError", ${iso('created_at')} AS "createdAt", ${DISMISSIBLE} AS dismissible,
      CASE WHEN stopped IS NULL THEN ${iso('greatest(due_at, paused_until)')} END AS "nextTryAt"
    FROM shared.outbox LEFT JOIN shared.queues ON name = queue WHERE ${FAILED}`;
  return queryPage(db, { select, orderBy: 'created_at, id', parameters: [] }, query);
}

/** Has one failed job, or all of them, tried now, and for as long as a new one. */
export async function retry(tx: Db, visit: Visit, id?: string): Promise<void> {
  const [, count] = await tx.query<[[], number]>(
    `UPDATE shared.outbox SET due_at = now(), stopped = NULL, failing_since = NULL
     WHERE ${FAILED} AND coalesce(id = $1, true)`,
    [id ?? null],
  );
  if (id && count === 0) throw notFound();
  await endPauses(tx);
  await audit(
    tx,
    visit,
    id ? { action: 'job.retry', subjectId: id } : { action: 'job.retry-all', details: { count } },
  );
}

export async function dismiss(tx: Db, visit: Visit, id: string): Promise<void> {
  const [job] = await tx.query<{ dismissible: boolean; done: boolean }[]>(
    `SELECT ${DISMISSIBLE} AS dismissible, done_at IS NOT NULL AS done FROM shared.outbox WHERE id = $1 FOR UPDATE`,
    [id],
  );
  if (!job) throw notFound();
  if (!job.dismissible)
    throw new Problem(409, 'Only a mail or PDF that was given up can be dismissed.');
  if (job.done) return;
  await tx.query('UPDATE shared.outbox SET done_at = now() WHERE id = $1', [id]);
  await audit(tx, visit, { action: 'job.dismiss', subjectId: id });
}
