import { rowHeading, type Fields, type ImportError, type ImportReport } from '@hearth/contracts';
import type { DataSource } from 'typeorm';
import { refuseFile } from '../http/problem';
import type { Actor } from '../access/visit';
import { loadLookups } from '../agency/agency';
import { audit } from '../audit/audit';
import { lockFor } from '../database/database';
import { isEmpty } from '../sections/changes';
import type { SectionTable } from '../sections/section-table';
import { columnsOf } from './columns';
import type { Remark } from './ledger';
import { planImport, type PlannedRow } from './plan-import';
import { BATCH, readRecords } from './read-records';
import { readTable } from './read-table';
import { resolveLinks, type Complain } from './resolve-links';
import { saveRows } from './save-rows';

const PREVIEW_ROWS = 20;
const LISTED_REMARKS = 500;

interface ImportOptions {
  actor: Actor;
  dryRun?: boolean;
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

function previewOf({ section, owner }: SectionTable, { line, row, changes }: PlannedRow) {
  const fields: Fields = { ...section.fields, [owner.key]: owner.number };
  return {
    line,
    action: changes ? ('update' as const) : ('create' as const),
    heading: rowHeading(section, row),
    changed: Object.keys(changes ?? {}).map((name) => fields[name]?.label ?? 'Record ID'),
  };
}

function noticesOf(remarks: Remark[]): string[] {
  const listed = remarks
    .slice(0, LISTED_REMARKS)
    .toSorted((a, b) => a.line - b.line)
    .map(({ line, text }) => `Line ${line}: ${text}`);
  const more = remarks.length - listed.length;
  return more > 0 ? [...listed, `${more} more remarks are not shown.`] : listed;
}

/** Loads a CSV or .xlsx file whole or not at all. A file that is no table at all is a Problem. */
export async function importSection(
  db: DataSource,
  table: SectionTable,
  path: string,
  { actor, dryRun = false, onProgress }: ImportOptions,
): Promise<ImportReport> {
  const { section } = table;
  const file = await readTable(path, table, db.manager);
  const present = file.columns.map(({ property }) => property);
  const lacking = columnsOf(table).find(
    ({ property, field }) =>
      field.required &&
      [table.owner.column, ...section.key].includes(property) &&
      !present.includes(property),
  );
  if (lacking) {
    throw refuseFile(
      `The header on line ${file.header.number} has no column "${lacking.header}" (${lacking.field.label}). Is this a file of ${section.name}?`,
    );
  }

  const read = await readRecords(file, await loadLookups(db.manager), (rows) =>
    onProgress?.(rows / file.rowCount / 2),
  );
  const errors: ImportError[] = [...read.errors, ...file.errors];
  const complain: Complain = (line, property, message) => {
    const column = file.columns.find((one) => one.property === property)?.title ?? property;
    errors.push({ line, column, message });
  };

  return db.transaction(async (tx) => {
    await lockFor(tx, `import ${section.name}`);
    const records = await resolveLinks(tx, table, read.records, complain);
    const planned = await planImport(tx, table, { records, present }, complain);
    for (const { line, field, message } of (await table.checkImport?.(tx, planned)) ?? [])
      complain(line, field, message);
    const remarks = (await table.ledger?.remarks(tx, planned, present)) ?? [];
    const writes = planned.filter(({ changes }) => !changes || !isEmpty(changes));
    const updated = writes.filter(({ changes }) => changes).length;
    const counts = {
      created: writes.length - updated,
      updated,
      unchanged: planned.length - writes.length,
    };

    const saved = !dryRun && errors.length === 0;
    if (saved) {
      // One row may make room for another that comes before it in the file.
      await tx.query('SET CONSTRAINTS ALL DEFERRED');
      for (let start = 0; start < writes.length; start += BATCH) {
        await saveRows(tx, table, actor, writes.slice(start, start + BATCH));
        onProgress?.(0.5 + start / writes.length / 2);
      }
      await audit(tx, actor, { action: 'section.import', section: section.name, details: counts });
    }
    onProgress?.(1);
    return {
      saved,
      ...counts,
      notices: [...file.notices, ...noticesOf(remarks)],
      errors: errors.toSorted((a, b) => a.line - b.line),
      preview: writes.slice(0, PREVIEW_ROWS).map((row) => previewOf(table, row)),
    };
  });
}
