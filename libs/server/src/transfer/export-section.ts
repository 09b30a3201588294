import { linkName, type SheetFormat, type Values } from '@hearth/contracts';
import type { Actor } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { column, fieldColumns, fieldValue, fromTable } from '../sections/columns';
import { owners, type Owner } from '../sections/owners';
import type { SectionTable } from '../sections/section-table';
import { columnsOf, RECORD_ID, type Column } from './columns';
import { escapeCells, toCsv } from './csv';

function cellOf({ property, header, field }: Column, row: Values): string | number | null {
  const value = row[field.kind === 'row' ? linkName(property) : header] ?? null;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return field.kind === 'money' ? value / 100 : value;
  return value && String(value);
}

/** With no rows, it is the section's template. */
export async function writeSheet(table: SectionTable, rows: Values[], format: SheetFormat) {
  const columns = columnsOf(table);
  const lines = rows.map((row) => columns.map((one) => cellOf(one, row)));
  if (format === 'csv') return toCsv([columns.map(({ header }) => header), ...lines]);
  const { default: excel } = await import('exceljs');
  const workbook = new excel.Workbook();
  const sheet = workbook.addWorksheet(table.section.name, {
    views: [{ state: 'frozen', ySplit: 1 }],
  });
  // Text columns, so that Excel leaves the zeros on an id that someone types.
  sheet.columns = columns.map(({ header, field }) => ({
    header,
    width: 22,
    style: field.kind === 'number' || field.kind === 'money' ? {} : { numFmt: '@' },
  }));
  sheet.addRows(escapeCells(lines));
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

export async function exportSection(
  db: Db,
  table: SectionTable,
  actor: Actor,
  format: SheetFormat,
) {
  const { section, owner, ownerKey } = table;
  const numberOf = ({ view }: Owner, property: string, name: string) =>
    `(SELECT number FROM ${view} WHERE id = ${column(property)}) AS "${name}"`;
  const owned = ownerKey !== 'id';
  const selected = [
    fieldColumns(table),
    ...(owned
      ? [
          numberOf(owner, ownerKey, owner.column),
          `coalesce(r.external_id, r.id::text) AS "${RECORD_ID}"`,
        ]
      : []),
    ...columnsOf(table)
      .filter(({ field }) => field.kind === 'home')
      .map(({ property, header }) => numberOf(owners.home, property, header)),
  ];
  const order = [
    ...(owned ? [`"${owner.column}"`] : []),
    ...section.key.map((name) =>
      section.fields[name]?.kind === 'row' ? `"${linkName(name)}"` : fieldValue(section, name),
    ),
  ];
  const rows = await db.query<Values[]>(
    `SELECT ${selected.join(', ')} ${fromTable(table)} ORDER BY ${[...order, 'r.id'].join(', ')}`,
  );
  await audit(db, actor, {
    action: 'section.export',
    section: section.name,
    details: { rows: rows.length },
  });
  return writeSheet(table, rows, format);
}
