import { sql } from 'kysely';
import { IsNull, Not } from 'typeorm';
import type { Reach } from '../access/reach';
import type { Db } from '../database/database';
import { execute, readOne } from '../database/read';
import { select } from '../database/select';
import {
  and,
  countRows,
  exists,
  is,
  isNull,
  isSet,
  lookUp,
  not,
  type Condition,
} from '../database/sql';
import { derived, pick, rowsOf, type Table } from '../database/tables';
import type { SectionTable } from '../sections/section-table';
import { anyRowsOf } from '../sections/stored-columns';
import { ImportRun, ImportWrite } from './import.entities';
import { writeInReach } from './preview';

/** Every column that could hold a row's id, whatever service owns it. Many have no foreign key. */
const REFERRING = `
  SELECT format('%I.%I', table_schema, table_name) AS "table", column_name AS name, udt_name = '_uuid' AS many
  FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
  WHERE table_type = 'BASE TABLE' AND ltrim(udt_name, '_') = 'uuid' AND column_name <> 'id'
    AND (table_schema, table_name) NOT IN (('shared', 'audit'), ('shared', 'import_writes'), ('shared', 'import_faults'))`;

/** Of an import's writes, those that are neither kept nor undone already. */
export const toUndo = (write: Table<ImportWrite>, importId: string) =>
  and(is(write.importId, importId), isNull(write.kept), not(write.undone));

const IN_USE = 'Other records have come to depend on it.';

async function referringColumns(tx: Db, { ownerKey, heldLooselyBy }: SectionTable) {
  const columns = await tx.query<{ table: string; name: string; many: boolean }[]>(REFERRING);
  return columns
    .filter(({ name }) => ownerKey === 'id' || !['provider_id', 'child_id'].includes(name))
    .filter(({ table, name }) => !heldLooselyBy?.includes(`${table}.${name}`))
    .map(
      ({ table, name, many }) => `SELECT ${many ? `unnest("${name}")` : `"${name}"`} FROM ${table}`,
    );
}

/**
 * Notes, in `kept`, the rows of an import that someone has edited since, and the new ones that something
 * depends on. The rest stay as they are until the transaction ends.
 */
export async function markTouchedRows(
  tx: Db,
  table: SectionTable,
  reach: Reach,
  run: ImportRun,
): Promise<void> {
  const [write, sibling, row] = [
    rowsOf(ImportWrite),
    rowsOf(ImportWrite),
    anyRowsOf(table.section),
  ];
  const keep = (reason: string, ...conditions: Condition[]) =>
    execute(
      tx,
      sql`UPDATE ${write} SET kept = ${reason} WHERE ${and(toUndo(write, run.id), ...conditions)}`,
    );
  const written = select(pick(write, 'rowId')).from(write).where(is(write.importId, run.id));
  await readOne(
    tx,
    select({ rows: countRows() }).from(
      derived(
        select()
          .from(row)
          .where(sql<boolean>`${row.id} IN ${written}`)
          .forUpdate(),
      ),
    ),
  );
  await tx.update(ImportWrite, { importId: run.id, kept: Not(IsNull()) }, { kept: null });

  const isStored = (condition: Condition) =>
    exists(
      select()
        .from(row)
        .where(and(is(row.id, write.rowId), condition)),
    );
  await tx.query('ANALYZE shared.import_writes (import_id, row_id, kept)');
  await keep('Whoever undid the import does not reach it.', not(writeInReach(table, reach, write)));
  await keep('It has been edited since.', not(isStored(is(row.version, write.version))));
  if (run.created > 0) {
    for (const ids of await referringColumns(tx, table))
      await keep(IN_USE, isNull(write.changes), sql`${write.rowId} IN (${sql.raw(ids)})`);
    if (table.reliedOn)
      await keep(
        IN_USE,
        isNull(write.changes),
        isStored(table.reliedOn(row, lookUp(ImportRun, 'at', run.id))),
      );
  }
  // A new dose and the one that it ended go back together, or not at all.
  const keptLines = select(pick(sibling, 'line'))
    .from(sibling)
    .where(and(is(sibling.importId, run.id), isSet(sibling.kept)));
  await keep('Another row of its line stays.', sql`${write.line} IN ${keptLines}`);
}
