import type { Db } from '../database/database';
import { select } from '../database/select';
import { pick, rowsOf } from '../database/tables';
import { isEmpty } from '../sections/changes';
import type { PlannedRow } from '../sections/ledger';
import type { SectionTable } from '../sections/section-table';
import type { StoredRow } from '../sections/stored-row';
import { batchesOf, digestOf, temporaryTable, wholeGroups } from './batches';
import { keyText } from './match-rows';
import { plannedRows } from './staged';

/** What the rows share that the table's checks have to see at once. */
function togetherOf({ section, ledger, ownerKey, checksTogether }: SectionTable, row: StoredRow) {
  if (ledger) return digestOf(ledger.together(row));
  if (section.dosesOf) return digestOf(`${row[ownerKey]}${keyText(row[section.dosesOf])}`);
  return checksTogether ? String(row[ownerKey]) : null;
}

type Kept = { line: number; together: string | null; row: StoredRow; changes: unknown };

async function* asPlanned(batches: AsyncIterable<Kept[]>): AsyncGenerator<PlannedRow[]> {
  for await (const batch of batches)
    yield batch.map(
      ({ line, row, changes }) => ({ line, row, ...(changes ? { changes } : {}) }) as PlannedRow,
    );
}

/** Makes the table of planned rows. */
export async function openPlan(tx: Db, table: SectionTable) {
  const add = await temporaryTable(
    tx,
    plannedRows,
    `line integer, id uuid, version integer, owner uuid, together text COLLATE "C", writes boolean,
     removed boolean, record json, changes json`,
  );
  const planned = rowsOf(plannedRows);
  const kept = select({
    ...pick(planned, 'line', 'together', 'changes'),
    row: planned.record,
  }).from(planned);
  return {
    add: (rows: PlannedRow[], removed = false) =>
      add(
        rows.map(({ line, row, changes }) => ({
          line,
          id: row.id,
          version: row.version,
          owner: row[table.ownerKey],
          together: togetherOf(table, row),
          writes: !changes || !isEmpty(changes),
          removed,
          record: row,
          changes,
        })),
      ),
    /** All rows, for the table's checks. */
    async *inGroups() {
      await tx.query(`CREATE INDEX IF NOT EXISTS planned_ids ON planned_rows (id);
        CREATE INDEX IF NOT EXISTS planned_owners ON planned_rows (owner);
        ANALYZE planned_rows (id, owner)`);
      yield* asPlanned(
        wholeGroups(batchesOf(tx, kept.orderBy(planned.together).orderBy(planned.line))),
      );
    },
    /** The rows that are added or changed. */
    writes: () => asPlanned(batchesOf(tx, kept.where(planned.writes).orderBy(planned.line))),
  };
}

export type Plan = Awaited<ReturnType<typeof openPlan>>;
