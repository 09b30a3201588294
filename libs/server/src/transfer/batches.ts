// An import holds one batch of rows at a time. The rest lie in temporary tables, which end with its transaction.
import { hash } from 'node:crypto';
import type { View } from '@hearth/contracts';
import type { Db } from '../database/database';
import { compiled, type Statement } from '../database/read';
import { refuseFile } from '../http/problem';

/** Few enough that a batch is dropped before the collector has to move it. */
export const BATCH = 500;
const LARGEST_GROUP = 10_000;

let cursors = 0;

/** The rows of a query, as they were when it began. */
export async function* batchesOf<Row>(tx: Db, query: Statement<Row>, size = BATCH) {
  const { text, parameters } = compiled(query);
  const cursor = `batches_${++cursors}`;
  await tx.query(`DECLARE ${cursor} NO SCROLL CURSOR FOR ${text}`, parameters);
  let rows: Row[];
  do {
    rows = await tx.query<Row[]>(`FETCH ${size} FROM ${cursor}`);
    if (rows.length > 0) yield rows;
  } while (rows.length === size);
  await tx.query(`CLOSE ${cursor}`);
}

/** Batches that never part the rows of one `together`, by which the query is ordered. */
export async function* wholeGroups<Row extends { line: number; together: string | null }>(
  batches: AsyncIterable<Row[]>,
) {
  let held: Row[] = [];
  for await (const batch of batches) {
    const rows = [...held, ...batch];
    const last = rows.at(-1)?.together;
    held = last ? rows.splice(rows.findIndex(({ together }) => together === last)) : [];
    if (held.length > LARGEST_GROUP) {
      throw refuseFile(
        `More than 10,000 lines are about the same thing as line ${held[0]?.line}. Check the file, or split it.`,
      );
    }
    if (rows.length > 0) yield rows;
  }
  if (held.length > 0) yield held;
}

/** Makes a temporary table, and returns the way to add rows to it. */
export async function temporaryTable<Row>(tx: Db, { name }: View<Row>, columns: string) {
  await tx.query(`CREATE TEMPORARY TABLE ${name} (${columns}) ON COMMIT DROP`);
  return async (rows: Partial<Row>[]) => {
    if (rows.length === 0) return;
    await tx.query(`INSERT INTO ${name} SELECT * FROM json_to_recordset($1) AS given(${columns})`, [
      JSON.stringify(rows),
    ]);
  };
}

/** Short enough to index, however long the text. */
export const digestOf = (text: string) => hash('sha256', text, 'base64').slice(0, 22);
