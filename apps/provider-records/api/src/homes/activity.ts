import type { Db } from '@hearth/server';
import { desk } from '../tables';

/** When each section of a home last changed, from the audit trail. */
export async function readActivity(db: Db, providerId: string) {
  const rows = await db.query<{ section: string; at: Date }[]>(
    `SELECT section, max(at) AS at FROM shared.audit
     WHERE provider_id = $1 AND section = ANY($2) AND action IN ('record.create', 'record.update')
     GROUP BY section ORDER BY at DESC, section`,
    [providerId, desk.tables.map(({ section }) => section.name)],
  );
  return rows.map(({ section, at }) => ({ section, lastUpdated: at.toISOString() }));
}
