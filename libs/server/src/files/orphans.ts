import type { DataSource } from 'typeorm';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { ago, and, compare, isSet } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { StoredFile } from './file.entity';

/** Long enough for a form that waits on a phone, unknown to the server, to be sent. */
export const GRACE_DAYS = 30;

/**
 * Every column that could name a file, whatever service owns it. Those of type uuid take in each
 * foreign key to the files. The others are for ids inside drafts, documents, rich text and jobs.
 */
const COLUMNS = `
  SELECT format('%I.%I', table_schema, table_name) AS "table",
    array_agg(quote_ident(column_name)) FILTER (WHERE udt_name = 'uuid') AS ids,
    array_agg(quote_ident(column_name)) FILTER (WHERE udt_name <> 'uuid') AS texts
  FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
  WHERE table_type = 'BASE TABLE' AND table_schema NOT IN ('pg_catalog', 'information_schema', 'bullmq')
    AND ltrim(udt_name, '_') IN ('uuid', 'json', 'jsonb', 'text', 'varchar')
    AND (table_schema, table_name, column_name) <> ('shared', 'files', 'id')
  GROUP BY 1`;

interface Columns {
  table: string;
  ids: string[] | null;
  texts: string[] | null;
}

/** Those of the files that a table does not name. */
async function notNamedIn(tx: Db, { table, ids, texts }: Columns, files: string[]) {
  // The audit trail keeps a file that was ever attached or opened, but not one that was only uploaded.
  const rows = table === 'shared.audit' ? `${table} WHERE action <> 'file.upload'` : table;
  const inTexts = `(regexp_matches(concat_ws(' ', ${texts}), '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', 'gi'))[1]::uuid`;
  const named = [ids && `unnest(ARRAY[${ids}])`, texts && inTexts].filter(Boolean);
  const left = await tx.query<{ id: string }[]>(
    `SELECT unnest($1::uuid[]) AS id ${named.map((id) => `EXCEPT SELECT ${id} FROM ${rows}`).join(' ')}`,
    [files],
  );
  return left.map(({ id }) => id);
}

/**
 * Moves old uploads that nothing names to the trash. It reads one snapshot, so an id that moves from
 * a draft to a form is seen in one of them, and it fails if a file was attached in the meantime.
 */
export function trashOrphans(db: DataSource): Promise<number> {
  return db.transaction('REPEATABLE READ', async (tx) => {
    await tx.query('SET LOCAL statement_timeout = 0');
    const file = rowsOf(StoredFile);
    const old = await readAll(
      tx,
      select(pick(file, 'id'))
        .from(file)
        .where(
          and(isSet(file.uploadedBy), compare(file.createdAt, '<', ago(`${GRACE_DAYS} days`))),
        ),
    );
    let orphans = old.map(({ id }) => id);
    for (const columns of await tx.query<Columns[]>(COLUMNS)) {
      if (orphans.length > 0) orphans = await notNamedIn(tx, columns, orphans);
    }
    await tx.query(
      `WITH gone AS (DELETE FROM shared.files WHERE id = ANY($1) RETURNING id)
       INSERT INTO shared.file_trash SELECT id FROM gone ON CONFLICT DO NOTHING`,
      [orphans],
    );
    return orphans.length;
  });
}
