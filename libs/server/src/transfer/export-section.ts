import { linkName, type SheetFormat, type Values } from '@hearth/contracts';

import type { Actor } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { owners, type Owner } from '../sections/owners';
import { selectFields } from '../sections/read-rows';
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
  const lines = rows.map((row) => columns.map((column) => cellOf(column, row)));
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
  const query = selectFields(db, table);
  const numberOf = ({ view }: Owner, property: string) =>
    `(SELECT number FROM ${view} WHERE id = r.${property})`;
  if (ownerKey !== 'id') {
    query
      .addSelect(numberOf(owner, ownerKey), owner.column)
      .addSelect('coalesce(r.externalId, CAST(r.id AS text))', RECORD_ID)
      .orderBy(`"${owner.column}"`);
  }
  for (const { property, header, field } of columnsOf(table)) {
    if (field.kind === 'home') query.addSelect(numberOf(owners.home, property), header);
  }
  for (const name of section.key) {
    query.addOrderBy(section.fields[name]?.kind === 'row' ? `"${linkName(name)}"` : `r.${name}`);
  }
  const rows = await query.addOrderBy('r.id').getRawMany<Values>();
  await audit(db, actor, {
    action: 'section.export',
    section: section.name,
    details: { rows: rows.length },
  });
  return writeSheet(table, rows, format);
}
