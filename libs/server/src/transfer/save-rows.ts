import type { DataSource } from 'typeorm';
import type { Actor } from '../access/visit';
import { loadLookups } from '../agency/agency';
import { audit } from '../audit/audit';
import { brokenConstraint, lockFor, type Db } from '../database/database';
import { Problem } from '../http/problem';
import type { PlannedRow } from '../sections/ledger';
import { withEntryIds } from '../sections/list-values';
import type { SectionTable } from '../sections/section-table';
import { tableName } from '../sections/table-name';
import type { Plan } from './planned-rows';

const editedMeanwhile = () =>
  new Problem(409, 'Someone edited one of these rows meanwhile. Nothing was changed. Try again.');

/** One transaction, in which nobody else imports into the section or undoes an import of it. */
export function inImport<Result>(
  db: DataSource,
  { section }: SectionTable,
  work: (tx: Db) => Promise<Result>,
) {
  return db
    .transaction(async (tx) => {
      await lockFor(tx, `import ${section.name}`);
      // Every cursor is read to its end. One row may make room for another that comes before it in the file.
      await tx.query('SET LOCAL cursor_tuple_fraction = 1; SET CONSTRAINTS ALL DEFERRED');
      return work(tx);
    })
    .catch((error: unknown) => {
      throw brokenConstraint(error) ? editedMeanwhile() : error;
    });
}

/** Adds or changes a batch of rows, with their audit entries, in two statements. */
async function saveRows(tx: Db, table: SectionTable, actor: Actor, batch: PlannedRow[]) {
  const { columns } = tx.getRepository(table.entity).metadata;
  const name = tableName(table.section);
  const lookups = await loadLookups(tx);
  const stored = batch.map(({ row }) => withEntryIds(table.section, row, lookups));
  const assignments = columns
    .filter(({ propertyName }) => !['id', 'version'].includes(propertyName))
    .filter(({ propertyName }) => stored.some((row) => propertyName in row))
    .map(({ databaseName }) => `"${databaseName}" = excluded."${databaseName}"`);
  const rows = stored.map((row) =>
    Object.fromEntries(
      columns.map((column) => [
        column.databaseName,
        row[column.propertyName] ?? (column.isCreateDate ? 'now' : column.default),
      ]),
    ),
  );
  const orUpdate = `ON CONFLICT (id) DO UPDATE SET ${assignments.join(', ')}, version = r.version + 1
    WHERE r.version = excluded.version`;
  const saved = await tx.query<unknown[]>(
    `INSERT INTO ${name} AS r SELECT * FROM json_populate_recordset(NULL::${name}, $1)
     ${batch.some(({ changes }) => changes) ? orUpdate : ''} RETURNING 1`,
    [JSON.stringify(rows)],
  );
  if (saved.length < batch.length) throw editedMeanwhile();
  const ownersOf = ({ row, changes }: PlannedRow) =>
    [row[table.ownerKey], changes?.[table.ownerKey]?.from].filter(Boolean);
  await audit(
    tx,
    actor,
    // A row that has moved is in the trail of both its owners.
    batch.flatMap((planned) =>
      ownersOf(planned).map((owner) => ({
        action: planned.changes ? ('record.update' as const) : ('record.create' as const),
        [table.owner.key]: owner,
        section: table.section.name,
        subjectId: planned.row.id,
        details: planned.changes,
      })),
    ),
  );
}

export async function savePlan(
  tx: Db,
  table: SectionTable,
  actor: Actor,
  plan: Plan,
  advance?: (rows: number) => void,
): Promise<void> {
  for await (const batch of plan.writes()) {
    await saveRows(tx, table, actor, batch);
    advance?.(batch.length);
  }
}
