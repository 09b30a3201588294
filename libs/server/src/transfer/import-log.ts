import type { ImportError, ImportReport, PastImport } from '@hearth/contracts';
import type { Db } from '../database/database';
import { iso } from '../database/sql';
import type { Chore } from '../platform/chores';
import { ImportRun } from './import.entities';

const LISTED_ERRORS = 1000;

/** Removes the imports that meet a condition, with their rows. Returns how many. */
export async function forgetImports(db: Db, condition: string, parameters: unknown[] = []) {
  const gone = await db.query<unknown[]>(
    `WITH gone AS (DELETE FROM shared.imports WHERE ${condition} RETURNING id),
       writes AS (DELETE FROM shared.import_writes WHERE import_id IN (SELECT id FROM gone)),
       faults AS (DELETE FROM shared.import_faults WHERE import_id IN (SELECT id FROM gone))
     SELECT id FROM gone`,
    parameters,
  );
  return gone.length;
}

/** A preview quotes records, so it is not kept for good. */
export const forgetPreviews: Chore = {
  name: 'import previews',
  everyHours: 1,
  run: ({ db }) => forgetImports(db.manager, `NOT saved AND at < now() - interval '1 day'`),
};

export async function countPlanned(tx: Db) {
  const [counts] = await tx.query<[Pick<ImportReport, 'created' | 'updated' | 'unchanged'>]>(
    `SELECT count(*) FILTER (WHERE changes IS NULL) AS created,
       count(*) FILTER (WHERE changes IS NOT NULL AND writes) AS updated,
       count(*) FILTER (WHERE NOT writes) AS unchanged
     FROM planned_rows`,
  );
  return counts;
}

/** The same for two plans that write the same. A new row's id is made anew each time. */
export async function digestPlanned(tx: Db): Promise<string> {
  const [{ digest }] = await tx.query<[{ digest: string }]>(
    `SELECT coalesce(sum(hashtextextended(
       CASE WHEN changes IS NULL THEN replace(record::text, id::text, '') ELSE id || changes::text END, line
     )), 0)::text AS digest FROM planned_rows WHERE writes`,
  );
  return digest;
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
  await forgetImports(
    tx,
    'section = $1 AND CASE WHEN saved THEN $3 ELSE actor_id IS NOT DISTINCT FROM $2 END',
    [run.section, run.actorId, run.saved],
  );
  await tx.insert(ImportRun, run);
  await tx.query(refused ? COPY_FAULTS : COPY_WRITES, [run.id]);
}

export async function readFaults(db: Db, importId: string, after = 0, limit = LISTED_ERRORS) {
  const faults = await db.query<ImportError[]>(
    `SELECT line, title AS "column", message, question FROM shared.import_faults
     WHERE import_id = $1 AND position > $2 AND position <= $2 + $3 ORDER BY position`,
    [importId, after, limit],
  );
  return faults.map(({ question, ...fault }): ImportError => ({
    ...fault,
    ...(question && { question }),
  }));
}

export async function summarizeFaults(db: Db, importId: string) {
  const kinds = await db.query<ImportReport['questions']>(
    `SELECT question, count(*) AS lines FROM shared.import_faults WHERE import_id = $1
     GROUP BY question ORDER BY min(position)`,
    [importId],
  );
  return {
    errors: await readFaults(db, importId),
    errorCount: kinds.reduce((sum, { lines }) => sum + lines, 0),
    questions: kinds.filter(({ question }) => question),
  };
}

/** The last import that added or changed something in a section. */
export async function lastImport(db: Db, section: string): Promise<PastImport | null> {
  const [last] = await db.query<PastImport[]>(
    `SELECT id, file_name AS "fileName", ${iso('at')} AS at, created, updated, undone,
       (SELECT name FROM gateway.published_users WHERE id = actor_id) AS by
     FROM shared.imports WHERE section = $1 AND saved`,
    [section],
  );
  return last ?? null;
}
