import type { DataOf } from '@hearth/contracts';
import type { staffEmailChanged, staffNamed } from '@hearth/gateway-contract';
import { workers } from '@hearth/provider-records-contract';
import { hearth } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';

const auditChanges = (tx: Db, rows: { id: string; providerId: string; details: object }[]) =>
  audit(
    tx,
    hearth,
    rows.map(({ id, ...about }) => ({
      ...about,
      action: 'record.update' as const,
      section: workers.name,
      subjectId: id,
    })),
  );

/** A file finds a worker by address, so the rows follow a change of it. */
export async function followStaffEmail(tx: Db, { from, to }: DataOf<typeof staffEmailChanged>) {
  const [changed] = await tx.query<[{ id: string; providerId: string }[]]>(
    `UPDATE provider_records.workers w SET email = $2, version = version + 1
     WHERE email = $1 AND NOT EXISTS (SELECT FROM gateway.published_staff WHERE id = w.user_id AND email = $1)
     RETURNING id, provider_id AS "providerId"`,
    [from, to],
  );
  await auditChanges(
    tx,
    changed.map((row) => ({ ...row, details: { email: { from, to } } })),
  );
}

/** A new staff user gets the homes that were imported with their address, and all of a user's rows get their name. */
export async function followStaffName(tx: Db, { userId }: DataOf<typeof staffNamed>) {
  const [changed] = await tx.query<
    [{ id: string; providerId: string; from: string; to: string }[]]
  >(
    `UPDATE provider_records.workers w SET user_id = staff.id, name = staff.name, version = w.version + (w.name <> staff.name)::int
     FROM gateway.published_staff staff, provider_records.workers was
     WHERE staff.id = $1 AND was.id = w.id AND (w.user_id = staff.id OR (w.user_id IS NULL AND w.email = staff.email))
     RETURNING w.id, w.provider_id AS "providerId", was.name AS "from", w.name AS "to"`,
    [userId],
  );
  const renamed = changed.filter(({ from, to }) => from !== to);
  await auditChanges(
    tx,
    renamed.map(({ from, to, ...row }) => ({ ...row, details: { name: { from, to } } })),
  );
}
