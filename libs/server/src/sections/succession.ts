import { succeededBy, type Row } from '@hearth/contracts';
import type { RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { rowsInForce } from './read-rows';
import type { SectionTable } from './section-table';
import { changeRow } from './write-rows';

/** Ends, on the day that a new row begins, those whose place it takes. */
export async function endEarlierRows(tx: Db, table: SectionTable, visit: RowVisit, row: Row) {
  const others = (await rowsInForce(tx, table, visit)).filter(({ id }) => id !== row.id);
  for (const { id, version } of succeededBy(table.section, row, others))
    await changeRow(tx, table, visit, id, { version, endDate: row['beginDate'] ?? null });
}
