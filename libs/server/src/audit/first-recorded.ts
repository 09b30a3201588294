import { sql, type Expression } from 'kysely';
import { select } from '../database/select';
import { is, minOf, scalar } from '../database/sql';
import { derived, pick, rowsOf } from '../database/tables';
import { AuditEntry } from './audit';

/** When a record came into the portal. */
export function firstRecorded(id: Expression<string>) {
  const entry = rowsOf(AuditEntry);
  // The offset keeps it on the index of subjects, and off that of times.
  const entries = derived(
    select(pick(entry, 'at')).from(entry).where(is(entry.subjectId, id)).offset(sql.lit(0)),
  );
  return scalar(select({ at: minOf(entries.at) }).from(entries));
}
