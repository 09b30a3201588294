import { randomUUID } from 'node:crypto';
import { agencyToday, emptyValue, ruleErrors, type Values } from '@hearth/contracts';
import * as z from 'zod';
import type { Db } from '../database/database';
import { readCounties } from '../places/read-counties';
import { changesTo, isEmpty, type Changes } from '../sections/changes';
import { column, fieldColumns, fromTable } from '../sections/columns';
import type { SectionTable, StoredRow } from '../sections/section-table';
import { RECORD_ID } from './columns';
import { ledgerMatcher } from './ledger';
import { rowMatcher } from './match-rows';
import type { Complain, ResolvedRecord } from './resolve-links';

export interface PlannedRow {
  line: number;
  /** The row as it will be stored. */
  row: StoredRow;
  /** Absent for a new row. */
  changes?: Changes;
}

const isUuid = z.guid();

/** The rows of the file's owners and, in a ledger, the rows of others that its ids name. */
function storedRows(db: Db, table: SectionTable, records: ResolvedRecord[]): Promise<StoredRow[]> {
  const { ownerKey } = table;
  const select = `SELECT ${fieldColumns(table)}, r.version`;
  if (ownerKey === 'id') return db.query(`${select} ${fromTable(table)}`);
  const owned = `${select}, ${column(ownerKey)} AS "${ownerKey}", r.external_id AS "externalId" ${fromTable(table)}`;
  const ofOwners = `${owned} WHERE ${column(ownerKey)} = ANY($1)`;
  const owners = [...new Set(records.map(({ values }) => values[ownerKey]))];
  if (!table.ledger) return db.query(ofOwners, [owners]);

  const ids = records
    .map(({ values }) => values['externalId'])
    .filter((id) => typeof id === 'string');
  return db.query(
    `${ofOwners} UNION ALL ${owned} WHERE ${column(ownerKey)} NOT IN (SELECT unnest($1::uuid[])) AND r.id IN (
       SELECT id ${fromTable(table)} JOIN unnest($2::text[]) given
         ON ltrim(lower(external_id), '0') = ltrim(lower(given), '0') AND external_id IS NOT NULL
       UNION SELECT unnest($3::uuid[]))`,
    [owners, ids, ids.filter((id) => isUuid.safeParse(id).success)],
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
  const { ledger, owner } = table;
  const candidates = await storedRows(db, table, records);
  const match = ledger
    ? ledgerMatcher(ledger, {
        stored: candidates,
        records,
        ownerKey: owner.key,
        key: givenKey,
        given: present.filter((name) => name in fields),
      })
    : rowMatcher(candidates, records, owner.key, givenKey);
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
      complain(
        line,
        ledger && record.values['externalId'] ? RECORD_ID : (givenKey[0] ?? ''),
        matched.conflict,
      );
      return [];
    }
    const { stored } = matched;
    const entered = stored ? withoutEchoes(stored, record.values) : record.values;
    const read = readCounties(fields, entered, stored);
    const values = stored && ledger ? ledger.amend(stored, read.values) : read.values;
    const changes = stored && changesTo(stored, values);
    const row = { ...(stored ?? { ...empty, id: randomUUID(), version: 1 }), ...values };
    for (const name of stored ? [] : lacking) {
      complain(line, name, 'A new row needs this column, and the file has none.');
    }

    // A row that the file only repeats is not judged again, so an export always imports back.
    const errors = changes && isEmpty(changes) ? [] : ruleErrors(fields, row, today);
    for (const { field, message } of [...read.errors, ...errors]) complain(line, field, message);
    return [{ line, row, changes }];
  });
}
