import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { and, isAnyOf, type Condition } from '../database/sql';
import { columnNamed, pick } from '../database/tables';
import { fieldValues } from '../sections/columns';
import type { SectionTable } from '../sections/section-table';
import { anyRowsOf, type AnyRows } from '../sections/stored-columns';
import type { StoredRow } from '../sections/stored-row';
import { RECORD_VERSION, recordVersion } from './columns';

/** Rows as an import compares and writes them, each with its `recordVersion` apart. */
export async function readStored(db: Db, table: SectionTable, which: (row: AnyRows) => Condition) {
  const { section, ownerKey } = table;
  const stored = anyRowsOf(section);
  const rows = await readAll(
    db,
    select({
      ...pick(stored, 'id', 'version'),
      [RECORD_VERSION]: recordVersion(table, stored),
      ...fieldValues(section, stored),
      ...(ownerKey !== 'id' && {
        [ownerKey]: columnNamed(stored, ownerKey),
        externalId: stored.externalId,
      }),
    })
      .from(stored)
      .where(and(which(stored)))
      .$castTo<StoredRow & { [RECORD_VERSION]: string }>(),
  );
  return new Map(
    rows.map(({ [RECORD_VERSION]: stamp, ...row }) => [row.id, { row: row as StoredRow, stamp }]),
  );
}

export const storedById = (db: Db, table: SectionTable, ids: string[]) =>
  readStored(db, table, ({ id }) => isAnyOf(id, ids));
