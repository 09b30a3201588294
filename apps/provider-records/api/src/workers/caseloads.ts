import { can, type Role, workers, type Events, type Handover } from '@hearth/contracts';
import { audit, hearth, lockFor, Problem, refuse, type Db, type Visit } from '@hearth/server';

/** Each current worker, with the number of open homes that are theirs. */
export function listCaseloads(
  db: Db,
): Promise<{ name: string; email: string | null; homes: number }[]> {
  return db.query(
    `SELECT min(worker_name) AS name, worker_email AS email, count(*) AS homes
     FROM provider_records.published_homes WHERE active AND worker_name IS NOT NULL
     GROUP BY worker_email, CASE WHEN worker_email IS NULL THEN worker_name END ORDER BY 1`,
  );
}

const auditRows = (
  action: 'record.create' | 'record.update',
  details: object,
  rows: { id: string; providerId: string }[],
) =>
  rows.map(({ id, providerId }) => ({
    action,
    providerId,
    section: workers.name,
    subjectId: id,
    details,
  }));

/** Ends one worker's rows today and starts another's, so that each home's history stays true. */
export async function handOver(tx: Db, visit: Visit, { from, toUserId, phone }: Handover) {
  await lockFor(tx, 'handover');
  const [to] = await tx.query<{ name: string; email: string; roles: Role[] }[]>(
    'SELECT name, email, roles FROM gateway.published_users WHERE id = $1 AND member_id IS NULL AND NOT locked',
    [toUserId],
  );
  if (!to || to.email === from.email || !can(to, 'requests:answer'))
    throw refuse('toUserId', 'Choose another staff user who can answer families');

  const ended = await tx.query<{ id: string; providerId: string }[]>(
    `WITH ended AS (
       UPDATE provider_records.workers w SET end_date = home.today, version = w.version + 1
       FROM provider_records.published_homes home
       WHERE home.id = w.provider_id AND home.active
         AND w.email IS NOT DISTINCT FROM $1 AND home.worker_email IS NOT DISTINCT FROM $1
         AND ($1::text IS NOT NULL OR (w.name = $2 AND home.worker_name = $2))
         AND coalesce(w.begin_date <= home.today, true) AND coalesce(w.end_date > home.today, true)
       RETURNING w.id, w.provider_id
     ) SELECT id, provider_id AS "providerId" FROM ended`,
    [from.email, from.name],
  );
  if (ended.length === 0) throw new Problem(409, 'This worker has no homes any more.');
  const begun = await tx.query<typeof ended>(
    `INSERT INTO provider_records.workers (id, provider_id, name, email, phone, begin_date)
     SELECT gen_random_uuid(), id, $2, $3, $4, today FROM provider_records.published_homes WHERE id = ANY($1)
     RETURNING id, provider_id AS "providerId"`,
    [ended.map(({ providerId }) => providerId), to.name, to.email, phone],
  );
  const details = { worker: { from: from.name, to: to.name } };
  await audit(tx, visit, [
    ...auditRows('record.update', details, ended),
    ...auditRows('record.create', details, begun),
  ]);
}

/** A worker is tied to a staff user by email address, so the homes follow a change of it. */
export async function followStaffEmail(tx: Db, { from, to }: Events['staff.email-changed']) {
  const changed = await tx.query<{ id: string; providerId: string }[]>(
    `WITH changed AS (
       UPDATE provider_records.workers SET email = $2, version = version + 1 WHERE email = $1 RETURNING *
     ) SELECT id, provider_id AS "providerId" FROM changed`,
    [from, to],
  );
  await audit(tx, hearth, auditRows('record.update', { email: { from, to } }, changed));
}
