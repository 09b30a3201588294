import { isFamily } from '@hearth/contracts';
import type { RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { iso } from '../database/sql';
import { isHiddenRow } from '../sections/read-rows';
import type { SectionTable } from '../sections/section-table';

/** When each section of a home or a child last changed, counting only what the caller may see. */
export function lastChanges(
  db: Db,
  tables: SectionTable[],
  { caller, home, child }: RowVisit,
  since: Date | null = null,
) {
  const sections = tables
    .map(({ section }) => section)
    .filter(({ notForRespite }) => !(notForRespite && child?.respiteOnly));
  const unseen = sections
    .filter(({ staffOnly }) => staffOnly && isFamily(caller))
    .map((section) => `AND NOT ${isHiddenRow(section, 'subject_id')}`);
  return db.query<{ section: string; lastUpdated: string }[]>(
    `SELECT section, ${iso('max(at)')} AS "lastUpdated" FROM shared.audit
     WHERE ${child ? 'child_id' : 'provider_id'} = $1 AND section = ANY($2) AND at > coalesce($3, '-infinity'::timestamptz)
       AND action IN ('record.create', 'record.update') ${unseen.join(' ')}
     GROUP BY section ORDER BY max(at) DESC, section`,
    [(child ?? home)?.id, sections.map(({ name }) => name), since],
  );
}
