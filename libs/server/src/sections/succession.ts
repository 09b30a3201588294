import { succeededBy, type Row } from '@hearth/contracts';
import type { RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { listRows, rowsInForce } from './read-rows';
import type { SectionTable } from './section-table';
import { changeRow } from './write-rows';

/** Ends, on the day that a new row begins, those whose place it takes. */
export async function endEarlierRows(tx: Db, table: SectionTable, visit: RowVisit, row: Row) {
  const others = (await rowsInForce(tx, table, visit)).filter(({ id }) => id !== row.id);
  for (const { id, version } of succeededBy(table.section, row, others))
    await changeRow(tx, table, visit, id, { version, endDate: row['beginDate'] ?? null });
}

/**
 * Leaves no gap where a row took another's place. The earlier one's end follows a corrected begin date,
 * and goes away if the row is called off, which is to end it on the day that it begins.
 */
export async function mendEarlierRow(
  tx: Db,
  table: SectionTable,
  visit: RowVisit,
  was: Row,
  row: Row,
) {
  const { per = '' } = table.section.succeeds ?? {};
  const isCalledOff = ({ beginDate, endDate }: Row) => endDate !== null && endDate === beginDate;
  const endDate = isCalledOff(row) ? null : (row['beginDate'] ?? null);
  if (!was['beginDate'] || !row['beginDate'] || isCalledOff(was) || endDate === was['beginDate'])
    return;

  const latestFirst = { sort: 'beginDate', order: 'desc', page: 1, pageSize: 200 } as const;
  const { items } = await listRows(tx, table, visit, latestFirst);
  const others = items.filter(
    (one) => one.id !== row.id && one[per] === was[per] && !isCalledOff(one),
  );
  const earlier = others.find((one) => one['endDate'] === was['beginDate']);
  const isTaken = others.some((one) => one['beginDate'] === was['beginDate']);
  if (earlier && !isTaken && (!endDate || (earlier['beginDate'] ?? endDate) <= endDate))
    await changeRow(tx, table, visit, earlier.id, { version: earlier.version, endDate });
}
