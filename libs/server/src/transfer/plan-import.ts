import { randomUUID } from 'node:crypto';
import { agencyToday, emptyValue, ruleErrors, type Values } from '@hearth/contracts';
import type { Db } from '../database/database';
import { changesTo, type Changes } from '../sections/changes';
import { column, fieldColumns, fromTable } from '../sections/columns';
import type { SectionTable, StoredRow } from '../sections/section-table';
import { rowMatcher } from './match-rows';
import type { Complain, ResolvedRecord } from './resolve-links';

export interface PlannedRow {
  line: number;
  /** The row as it will be stored. */
  row: StoredRow;
  /** Absent for a new row. */
  changes?: Changes;
}

function storedRows(db: Db, table: SectionTable, records: ResolvedRecord[]): Promise<StoredRow[]> {
  const { ownerKey } = table;
  const select = `SELECT ${fieldColumns(table)}, r.version`;
  if (ownerKey === 'id') return db.query(`${select} ${fromTable(table)}`);
  return db.query(
    `${select}, ${column(ownerKey)} AS "${ownerKey}", r.external_id AS "externalId"
     ${fromTable(table)} WHERE ${column(ownerKey)} = ANY($1)`,
    [[...new Set(records.map(({ values }) => values[ownerKey]))]],
  );
}

/** Leaves out what only looks like a change: our own id, and an id that lost its leading zeros. */
function withoutEchoes(stored: StoredRow, values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => {
      const before = stored[name];
      if (name === 'externalId' && value === stored.id) return false;
      return !(typeof before === 'string' && before.replace(/^0+/, '') === value);
    }),
  );
}

/** Decides what each record does to the table. A column that the file lacks is left as it is. */
export async function planImport(
  db: Db,
  table: SectionTable,
  { records, present }: { records: ResolvedRecord[]; present: string[] },
  complain: Complain,
): Promise<PlannedRow[]> {
  const { fields, key } = table.section;
  const givenKey = key.filter((name) => present.includes(name));
  const match = rowMatcher(
    await storedRows(db, table, records),
    records,
    table.owner.key,
    givenKey,
  );
  const empty = Object.fromEntries(
    Object.entries(fields).map(([name, f]) => [name, emptyValue(f)]),
  );
  const lacking = Object.keys(fields).filter(
    (name) => fields[name]?.required && !present.includes(name),
  );
  const withoutHome = agencyToday();

  return records.flatMap((record): PlannedRow[] => {
    const { line, today = withoutHome } = record;
    const matched = match(record);
    if ('conflict' in matched) {
      complain(line, givenKey[0] ?? '', matched.conflict);
      return [];
    }
    const { stored } = matched;
    const values = stored ? withoutEchoes(stored, record.values) : record.values;
    const row = { ...(stored ?? { ...empty, id: randomUUID(), version: 1 }), ...values };
    for (const name of stored ? [] : lacking) {
      complain(line, name, 'A new row needs this column, and the file has none.');
    }
    for (const { field, message } of ruleErrors(fields, row, today)) {
      complain(line, field, message);
    }
    return [{ line, row, changes: stored && changesTo(stored, values) }];
  });
}
