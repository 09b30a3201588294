import type { ImportError, PastImport } from '@hearth/contracts';
import { sql } from 'kysely';
import { known } from '../access/known';
import type { Db } from '../database/database';
import { readAll, readFirst, readOne } from '../database/read';
import { select } from '../database/select';
import {
  ago,
  and,
  compare,
  countRows,
  is,
  isNull,
  iso,
  isSet,
  lookUp,
  minOf,
  not,
  type Condition,
} from '../database/sql';
import { pick, rowsOf, type Table } from '../database/tables';
import type { Chore } from '../platform/chores';
import { ImportFault, ImportRun } from './import.entities';
import { plannedRows } from './staged';

const LISTED_ERRORS = 1000;

/** Removes the imports that meet a condition, with their rows. Returns how many. */
export async function forgetImports(db: Db, which: (run: Table<ImportRun>) => Condition) {
  const run = rowsOf(ImportRun);
  const gone = await readAll(
    db,
    sql`WITH gone AS (DELETE FROM ${run} WHERE ${which(run)} RETURNING id),
       writes AS (DELETE FROM shared.import_writes WHERE import_id IN (SELECT id FROM gone)),
       faults AS (DELETE FROM shared.import_faults WHERE import_id IN (SELECT id FROM gone))
     SELECT id FROM gone`,
  );
  return gone.length;
}

/** A preview quotes records, so it is not kept for good. */
export const forgetPreviews: Chore = {
  name: 'import previews',
  everyHours: 1,
  run: ({ db }) =>
    forgetImports(db.manager, ({ saved, at }) => and(not(saved), compare(at, '<', ago('1 day')))),
};

export function countPlanned(tx: Db) {
  const planned = rowsOf(plannedRows);
  const { changes, writes } = planned;
  return readOne(
    tx,
    select({
      created: countRows(isNull(changes)),
      updated: countRows(and(isSet(changes), writes)),
      unchanged: countRows(not(writes)),
    }).from(planned),
  );
}

/** The same for two plans that write the same. A new row's id is made anew each time. */
export async function digestPlanned(tx: Db): Promise<string> {
  const planned = rowsOf(plannedRows);
  const { id, line, record, changes } = planned;
  const written = sql`CASE WHEN ${changes} IS NULL THEN replace(${record}::text, ${id}::text, '') ELSE ${id} || ${changes}::text END`;
  const digest = sql<string>`coalesce(sum(hashtextextended(${written}, ${line})), 0)::text`;
  return (await readOne(tx, select({ digest }).from(planned).where(planned.writes))).digest;
}

const COPY_WRITES = `
  INSERT INTO shared.import_writes (import_id, position, line, row_id, version, record, changes)
  SELECT $1, row_number() OVER (ORDER BY line, changes IS NOT NULL), line, id,
    version + (changes IS NOT NULL)::int, record, changes
  FROM planned_rows WHERE writes`;

/** A line that is wrong anyway is asked no question. */
const COPY_FAULTS = `
  INSERT INTO shared.import_faults (import_id, position, line, title, message, question)
  SELECT $1, row_number() OVER (ORDER BY line, number), line, title, message, question
  FROM (SELECT *, bool_or(question IS NULL) OVER (PARTITION BY line) AS wrong FROM line_faults) faults
  WHERE question IS NULL OR NOT wrong`;

/** Keeps an import's rows or, if it has any, its errors. They take the place of the same person's last preview. */
export async function logImport(tx: Db, run: Omit<ImportRun, 'at' | 'undone'>, refused: boolean) {
  await forgetImports(tx, ({ section, saved, actorId }) =>
    and(
      is(section, run.section),
      sql`CASE WHEN ${saved} THEN ${run.saved} ELSE ${actorId} IS NOT DISTINCT FROM ${run.actorId} END`,
    ),
  );
  await tx.insert(ImportRun, run);
  await tx.query(refused ? COPY_FAULTS : COPY_WRITES, [run.id]);
}

export async function readFaults(db: Db, importId: string, after = 0, limit = LISTED_ERRORS) {
  const fault = rowsOf(ImportFault);
  const faults = await readAll(
    db,
    select({ ...pick(fault, 'line', 'message', 'question'), column: fault.title })
      .from(fault)
      .where(
        and(
          is(fault.importId, importId),
          compare(fault.position, '>', after),
          compare(fault.position, '<=', after + limit),
        ),
      )
      .orderBy(fault.position),
  );
  return faults.map(({ question, ...rest }): ImportError => ({
    ...rest,
    ...(question && { question }),
  }));
}

export async function summarizeFaults(db: Db, importId: string) {
  const fault = rowsOf(ImportFault);
  const kinds = await readAll(
    db,
    select({ question: fault.question, lines: countRows() })
      .from(fault)
      .where(is(fault.importId, importId))
      .groupBy(fault.question)
      .orderBy(minOf(fault.position)),
  );
  return {
    errors: await readFaults(db, importId),
    errorCount: kinds.reduce((sum, { lines }) => sum + lines, 0),
    questions: kinds.flatMap(({ question, lines }) => (question ? { question, lines } : [])),
  };
}

/** The last import that added or changed something in a section. */
export async function lastImport(db: Db, section: string): Promise<PastImport | null> {
  const run = rowsOf(ImportRun);
  const last = await readFirst(
    db,
    select({
      ...pick(run, 'id', 'fileName', 'created', 'updated', 'undone'),
      at: iso(run.at),
      by: lookUp(known.actors.answer, 'name', run.actorId),
    })
      .from(run)
      .where(and(is(run.section, section), run.saved)),
  );
  return last ?? null;
}
