import type { Db } from '../database/database';
import { fromTable } from '../sections/columns';
import type { SectionTable } from '../sections/section-table';
import type { ImportRun } from './import.entities';

/** Every column that could hold a row's id, whatever service owns it. Many have no foreign key. */
const REFERRING = `
  SELECT format('%I.%I', table_schema, table_name) AS "table", column_name AS name, udt_name = '_uuid' AS many
  FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
  WHERE table_type = 'BASE TABLE' AND ltrim(udt_name, '_') = 'uuid' AND column_name <> 'id'
    AND (table_schema, table_name) NOT IN (('shared', 'audit'), ('shared', 'import_writes'), ('shared', 'import_faults'))`;

/** The writes of the import `$1` that are neither kept nor undone already. */
export const TO_UNDO = 'import_id = $1 AND kept IS NULL AND NOT undone';

const IN_USE = 'Other records have come to depend on it.';

async function referringColumns(tx: Db, { ownerKey }: SectionTable) {
  const columns = await tx.query<{ table: string; name: string; many: boolean }[]>(REFERRING);
  return columns
    .filter(({ name }) => ownerKey === 'id' || !['provider_id', 'child_id'].includes(name))
    .map(
      ({ table, name, many }) => `SELECT ${many ? `unnest("${name}")` : `"${name}"`} FROM ${table}`,
    );
}

/**
 * Notes, in `kept`, the rows of an import that someone has edited since, and the new ones that something
 * depends on. The rest stay as they are until the transaction ends.
 */
export async function markTouchedRows(tx: Db, table: SectionTable, run: ImportRun): Promise<void> {
  const keep = (reason: string, condition: string) =>
    tx.query(`UPDATE shared.import_writes w SET kept = $2 WHERE ${TO_UNDO} AND ${condition}`, [
      run.id,
      reason,
    ]);
  await tx.query(
    `SELECT count(*) FROM (
       SELECT ${fromTable(table)} WHERE id IN (SELECT row_id FROM shared.import_writes WHERE import_id = $1) FOR UPDATE
     ) locked`,
    [run.id],
  );
  await tx.query(
    'UPDATE shared.import_writes SET kept = NULL WHERE import_id = $1 AND kept IS NOT NULL',
    [run.id],
  );
  const stored = `SELECT ${fromTable(table)} WHERE r.id = w.row_id`;
  await tx.query('ANALYZE shared.import_writes (import_id, row_id, kept)');
  await keep('It has been edited since.', `NOT EXISTS (${stored} AND r.version = w.version)`);
  if (run.created > 0) {
    for (const ids of await referringColumns(tx, table))
      await keep(IN_USE, `changes IS NULL AND row_id IN (${ids})`);
    const reliedOn = table.reliedOn?.('(SELECT at FROM shared.imports WHERE id = $1)');
    if (reliedOn) await keep(IN_USE, `changes IS NULL AND EXISTS (${stored} AND ${reliedOn})`);
  }
  // A new dose and the one that it ended go back together, or not at all.
  await keep(
    'Another row of its line stays.',
    'line IN (SELECT line FROM shared.import_writes WHERE import_id = $1 AND kept IS NOT NULL)',
  );
}
