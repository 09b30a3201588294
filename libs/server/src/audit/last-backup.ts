import { select } from '../database/select';
import { is, scalar } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { AuditEntry } from './audit';

/** The instant of the last backup that was whole, if there was one. */
export function lastBackup() {
  const entry = rowsOf(AuditEntry);
  return scalar(
    select(pick(entry, 'at'))
      .from(entry)
      .where(is(entry.action, 'backup.create'))
      .orderBy(entry.at, 'desc')
      .limit(1),
  );
}
