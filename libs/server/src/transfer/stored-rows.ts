import type { Db } from '../database/database';
import { column, fieldValue, fromTable } from '../sections/columns';
import type { SectionTable, StoredRow } from '../sections/section-table';
import { RECORD_VERSION, recordVersion } from './columns';

/** Rows as an import compares and writes them, each with its `recordVersion` apart. `where` is about `r`. */
export async function readStored(db: Db, table: SectionTable, where: string, parameter: unknown) {
  const { section, ownerKey } = table;
  const selected = [
    'r.id, r.version',
    `${recordVersion(table)} AS "${RECORD_VERSION}"`,
    ...Object.keys(section.fields).map((name) => `${fieldValue(section, name)} AS "${name}"`),
    ...(ownerKey === 'id'
      ? []
      : [ownerKey, 'externalId'].map((name) => `${column(name)} AS "${name}"`)),
  ];
  const found = await db.query<(StoredRow & { [RECORD_VERSION]: string })[]>(
    `SELECT ${selected.join(', ')} ${fromTable(table)} WHERE ${where}`,
    [parameter],
  );
  return new Map(
    found.map(({ [RECORD_VERSION]: stamp, ...row }) => [row.id, { row: row as StoredRow, stamp }]),
  );
}

export const storedById = (db: Db, table: SectionTable, ids: string[]) =>
  readStored(db, table, 'r.id = ANY($1)', ids);
