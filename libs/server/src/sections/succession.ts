import { succeededBy, type Row } from '@hearth/contracts';
import type { RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { ownerId } from './owners';
import { listRows, rowsInForce } from './read-rows';
import type { SectionTable } from './section-table';
import { changeRow } from './write-rows';

const hasNoDay = ({ beginDate, endDate }: Row) => endDate !== null && endDate === beginDate;

/** Ends, on the day that a new row begins, those whose place it takes. */
export async function endEarlierRows(tx: Db, table: SectionTable, visit: RowVisit, row: Row) {
  const others = (await rowsInForce(tx, table, visit)).filter(({ id }) => id !== row.id);
  for (const { id, version } of succeededBy(table.section, row, others)) {
    const ended = await changeRow(tx, table, visit, id, {
      version,
      endDate: row['beginDate'] ?? null,
    });
    if (hasNoDay(ended)) await tx.update(table.entity, { id }, { replacedById: row.id });
  }
}

/**
 * Leaves no gap where a row took another's place. The earlier one's end follows a corrected begin date.
 * If the row is called off, which is to end it on the day that it begins, the earlier one lasts until the next.
 */
export async function mendEarlierRow(
  tx: Db,
  table: SectionTable,
  visit: RowVisit,
  was: Row,
  row: Row,
) {
  const { per = '' } = table.section.succeeds ?? {};
  const [began, begins] = [was['beginDate'], row['beginDate']];
  if (!began || !begins || hasNoDay(was) || (begins === began && !hasNoDay(row))) return;

  const latestFirst = { sort: 'beginDate', order: 'desc', page: 1, pageSize: 200 } as const;
  const { items } = await listRows(tx, table, visit, latestFirst);
  const others = items.filter(
    (one) => one.id !== row.id && one[per] === was[per] && !hasNoDay(one),
  );
  const isTaken = (day: unknown) => others.some((one) => one['beginDate'] === day);
  const replaced = await tx.findOneBy(table.entity, {
    [table.ownerKey]: ownerId(table, visit),
    replacedById: row.id,
  });
  const earlier = [...items.filter(({ id }) => id === replaced?.['id']), ...others].find(
    (one) => one['endDate'] === began,
  );
  const next = isTaken(was['endDate']) ? (was['endDate'] ?? null) : null;
  const endDate = hasNoDay(row) ? next : begins;
  if (!earlier || isTaken(began) || (endDate && (earlier['beginDate'] ?? endDate) > endDate))
    return;
  await changeRow(tx, table, visit, earlier.id, { version: earlier.version, endDate });
  await tx.update(table.entity, { id: earlier.id }, { replacedById: null });
}
