import type { DataOf } from '@hearth/contracts';
import type { staffEmailChanged } from '@hearth/gateway-contract';
import { workers, type Handover } from '@hearth/provider-records-contract';
import { hearth, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { lockFor, type Db } from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { staffWorkers } from './staff-workers';

/** The assignments `w` of open homes that have not ended. */
const OPEN = `provider_records.workers w JOIN provider_records.published_homes home
  ON home.id = w.provider_id AND home.active AND coalesce(w.end_date > home.today, true)`;

const LATER = 'coalesce(w.begin_date > home.today, false)';
const IN_FORCE = `(NOT ${LATER} AND coalesce(w.email, w.name) = coalesce(home.worker_email, home.worker_name))`;

/** Each worker, with the number of open homes that are theirs or are going to be. */
export function listCaseloads(
  db: Db,
): Promise<{ name: string; email: string | null; homes: number }[]> {
  return db.query(
    `SELECT min(w.name) AS name, w.email, count(DISTINCT home.id) AS homes FROM ${OPEN} WHERE ${LATER} OR ${IN_FORCE}
     GROUP BY w.email, CASE WHEN w.email IS NULL THEN w.name END ORDER BY 1`,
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

/**
 * Ends one worker's rows today and starts another's, so that each home's history stays true. An
 * assignment that has not begun has no history, and passes to the other as it is.
 */
export async function handOver(tx: Db, visit: Visit, { from, toUserId, phone }: Handover) {
  await lockFor(tx, 'handover');
  const to = (await staffWorkers(tx)).find(({ id }) => id === toUserId);
  if (!to || to.email === from.email)
    throw refuse('toUserId', 'Choose another staff user who can answer families');
  const rows = await tx.query<
    { id: string; providerId: string; later: boolean; inForce: boolean }[]
  >(
    `SELECT w.id, home.id AS "providerId", ${LATER} AS later, ${IN_FORCE} AS "inForce" FROM ${OPEN}
     WHERE w.email IS NOT DISTINCT FROM $1 AND ($1::text IS NOT NULL OR w.name = $2) FOR UPDATE OF w`,
    [from.email, from.name],
  );
  const idsOf = (which: typeof rows) => which.map(({ id }) => id);
  const [later, current] = [rows.filter((row) => row.later), rows.filter((row) => row.inForce)];
  if (later.length + current.length === 0)
    throw new Problem(409, 'This worker has no homes any more.');
  const successor = [to.name, to.email, phone ?? to.phone];
  const begun = await tx.query<typeof rows>(
    `INSERT INTO provider_records.workers (id, provider_id, name, email, phone, begin_date, end_date)
     SELECT DISTINCT ON (home.id) gen_random_uuid(), home.id, $2, $3, $4, home.today, w.end_date FROM ${OPEN}
     WHERE w.id = ANY($1) ORDER BY home.id, w.end_date DESC NULLS FIRST
     RETURNING id, provider_id AS "providerId"`,
    [idsOf(current), ...successor],
  );
  await tx.query(
    'UPDATE provider_records.workers SET name = $2, email = $3, phone = $4, version = version + 1 WHERE id = ANY($1)',
    [idsOf(later), ...successor],
  );
  await tx.query(
    `UPDATE provider_records.workers w SET end_date = home.today, version = w.version + 1
     FROM provider_records.published_homes home WHERE home.id = w.provider_id AND w.id = ANY($1)`,
    [idsOf(rows.filter((row) => !row.later))],
  );
  const details = { worker: { from: from.name, to: to.name } };
  await audit(tx, visit, [
    ...auditRows(
      'record.update',
      details,
      rows.filter((row) => !row.later),
    ),
    ...auditRows('record.update', { name: details.worker }, later),
    ...auditRows('record.create', details, begun),
  ]);
}

/** A worker is tied to a staff user by email address, so the homes follow a change of it. */
export async function followStaffEmail(tx: Db, { from, to }: DataOf<typeof staffEmailChanged>) {
  const changed = await tx.query<{ id: string; providerId: string }[]>(
    `WITH changed AS (
       UPDATE provider_records.workers SET email = $2, version = version + 1 WHERE email = $1 RETURNING *
     ) SELECT id, provider_id AS "providerId" FROM changed`,
    [from, to],
  );
  await audit(tx, hearth, auditRows('record.update', { email: { from, to } }, changed));
}
