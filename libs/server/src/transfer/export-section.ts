import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { formatTime, linkName, valueText, type SheetFormat, type Values } from '@hearth/contracts';
import { sql } from 'kysely';
import type { Reach } from '../access/reach';
import type { Reaching } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { readOne } from '../database/read';
import { select } from '../database/select';
import { coalesce, countRows, lookUp } from '../database/sql';
import { columnNamed } from '../database/tables';
import { refuse } from '../http/problem';
import { fieldColumns, fieldValue } from '../sections/columns';
import { owners, type Owner } from '../sections/owners';
import { columnsIn, rowInReach } from '../sections/rows-in-reach';
import type { SectionTable } from '../sections/section-table';
import { anyRowsOf } from '../sections/stored-columns';
import { batchesOf } from './batches';
import { childListsIn, clientIdsOf } from './child-lists';
import { columnsOf, RECORD_ID, RECORD_VERSION, recordVersion, type Column } from './columns';
import { toCsv, type Lines } from './csv';
import { isSmallHours } from './read-date';
import { WORKBOOK_ROWS, writeWorkbook } from './write-workbook';

const BATCH = 1000;

function cellOf({ property, header, field }: Column, row: Values): string | number | null {
  const value = row[field.kind === 'row' ? linkName(property) : header] ?? null;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return field.kind === 'money' ? value / 100 : value;
  if (field.kind === 'time' && value && isSmallHours(String(value)))
    return formatTime(String(value));
  if (field.kind === 'times') return valueText(header, field, row);
  return value && String(value);
}

/** A spreadsheet in pieces. `numeric` says which columns hold numbers. */
export async function* writeLines(
  name: string,
  format: SheetFormat,
  numeric: boolean[],
  lines: AsyncIterable<Lines>,
): AsyncGenerator<Buffer> {
  if (format === 'csv') for await (const batch of lines) yield toCsv(batch);
  else yield* writeWorkbook(name, numeric, lines);
}

/** A section's file in pieces. With no rows, it is the template. */
export async function* writeSheet(
  table: SectionTable,
  batches: AsyncIterable<Values[]> | [],
  format: SheetFormat,
): AsyncGenerator<Buffer> {
  const columns = columnsOf(table);
  async function* lines(): AsyncGenerator<Lines> {
    yield [columns.map(({ header }) => header)];
    for await (const rows of batches)
      yield rows.map((row) => columns.map((one) => cellOf(one, row)));
  }
  const numeric = columns.map(({ field }) => field.kind === 'number' || field.kind === 'money');
  yield* writeLines(table.section.name, format, numeric, lines());
}

function exportQuery(table: SectionTable, reach: Reach) {
  const { section, owner, ownerKey } = table;
  const row = anyRowsOf(section);
  const numberOf = ({ view }: Owner, property: string) =>
    lookUp(view, 'number', columnNamed<string>(row, property));
  const owned = ownerKey !== 'id';
  const homes = columnsOf(table)
    .filter(({ field }) => field.kind === 'home')
    .map(({ property, header }) => [header, numberOf(owners.home, property)] as const);
  const order = [
    ...(owned ? [sql.id(owner.column)] : []),
    ...section.key.map((name) =>
      section.fields[name]?.kind === 'row'
        ? sql.id(linkName(name))
        : fieldValue(section, row, name),
    ),
    row.id,
  ];
  return select({
    ...fieldColumns(section, row),
    [RECORD_VERSION]: recordVersion(table, row),
    ...(owned && {
      [owner.column]: numberOf(owner, ownerKey),
      [RECORD_ID]: coalesce(row.externalId, sql<string>`${row.id}::text`),
    }),
    ...Object.fromEntries(homes),
    ...Object.fromEntries(
      childListsIn(section.fields).map((name) => [name, clientIdsOf(columnNamed(row, name))]),
    ),
  })
    .from(row)
    .where(rowInReach(table, reach, columnsIn(row)))
    .orderBy(sql.join(order))
    .$castTo<Values>();
}

/** Writes all of a section to `output`, a batch of rows at a time and no faster than it takes them. */
export async function exportSection(
  db: Db,
  table: SectionTable,
  actor: Reaching,
  format: SheetFormat,
  output: Writable,
): Promise<void> {
  const row = anyRowsOf(table.section);
  const { rows } = await readOne(
    db,
    select({ rows: countRows() })
      .from(row)
      .where(rowInReach(table, actor.reach, columnsIn(row))),
  );
  if (format === 'xlsx' && rows > WORKBOOK_ROWS) {
    throw refuse(
      'format',
      'This section has more rows than a spreadsheet opens. Export it as CSV.',
    );
  }
  // Before any row leaves, so that an export which is cut short is on record too.
  await audit(db, actor, {
    action: 'section.export',
    section: table.section.name,
    details: { rows },
  });
  await db.transaction(async (tx) => {
    // A cursor is otherwise planned for its first rows.
    await tx.query('SET LOCAL cursor_tuple_fraction = 1');
    await pipeline(
      writeSheet(table, batchesOf(tx, exportQuery(table, actor.reach), BATCH), format),
      output,
    );
  });
}
