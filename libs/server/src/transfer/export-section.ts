import { linkName, type SheetFormat, type Value, type Values } from '@hearth/contracts';
import Papa from 'papaparse';
import type { Actor } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { selectFields } from '../sections/read-rows';
import type { SectionTable } from '../sections/section-table';
import { columnsOf, HOME_NUMBER, RECORD_ID, type Column } from './columns';
import { escapeCell } from './escaping';

function cellOf({ property, field }: Column, row: Values): Exclude<Value, boolean> {
  const value = row[field.kind === 'row' ? linkName(property) : property] ?? null;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'string' ? escapeCell(value) : value;
}

/** With no rows, it is the section's template. */
export async function writeSheet(table: SectionTable, rows: Values[], format: SheetFormat) {
  const columns = columnsOf(table);
  const lines = rows.map((row) => columns.map((column) => cellOf(column, row)));
  if (format === 'csv') {
    const headers = columns.map(({ header }) => header);
    return Buffer.from(`${Papa.unparse([headers, ...lines], { newline: '\n' })}\n`);
  }
  const { default: excel } = await import('exceljs');
  const workbook = new excel.Workbook();
  const sheet = workbook.addWorksheet(table.section.name, {
    views: [{ state: 'frozen', ySplit: 1 }],
  });
  // Text columns, so that Excel leaves the zeros on an id that someone types.
  sheet.columns = columns.map(({ header, field }) => ({
    header,
    width: 22,
    style: field.kind === 'number' ? {} : { numFmt: '@' },
  }));
  sheet.addRows(lines);
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

export async function exportSection(
  db: Db,
  table: SectionTable,
  actor: Actor,
  format: SheetFormat,
) {
  const { section } = table;
  const query = selectFields(db, table);
  if (table.homeKey === 'providerId') {
    query
      .addSelect(
        '(SELECT number FROM provider_records.published_homes WHERE id = r.providerId)',
        HOME_NUMBER,
      )
      .addSelect('coalesce(r.externalId, CAST(r.id AS text))', RECORD_ID)
      .orderBy(`"${HOME_NUMBER}"`);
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
