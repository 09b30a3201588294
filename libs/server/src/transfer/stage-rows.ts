import type { Values } from '@hearth/contracts';
import { loadLookups } from '../agency/agency';
import { column, fieldValue, fromTable } from '../sections/columns';
import type { StoredRow } from '../sections/section-table';
import { batchesOf, digestOf, temporaryTable } from './batches';
import { RECORD_ID, recordVersion } from './columns';
import type { ImportJob } from './import-job';
import { beforeHandEdits } from './later-edits';
import { ledgerText } from './ledger';
import { keyText } from './match-rows';
import { readRecords } from './read-records';
import type { FileTable } from './read-table';
import { linkResolver } from './resolve-links';

/** The fields by which a line without a known record id finds its row. */
const keyFields = ({ table: { section, ledger }, present }: ImportJob) =>
  [...section.key, ...(ledger ? [ledger.amount] : [])].filter((name) => present.includes(name));

function handleMaker(job: ImportJob) {
  const { ledger, ownerKey } = job.table;
  const names = keyFields(job);
  return (row: Values) => {
    const owner = ownerKey === 'id' ? null : row[ownerKey];
    const text = ledger
      ? ledgerText(row, names)
      : JSON.stringify(names.map((name) => keyText(row[name])));
    const external = row['externalId'] ? keyText(row['externalId']) : null;
    return { owner, external, key: digestOf(`${owner}${text}`) };
  };
}

const HANDLES = 'owner uuid, external text COLLATE "C", key text COLLATE "C"';

/** Puts the file's sound lines in the table `file_lines`. */
export async function stageLines(job: ImportJob, file: FileTable, advance: (rows: number) => void) {
  const { tx, table, findings } = job;
  const add = await temporaryTable(tx, 'file_lines', `line integer, ${HANDLES}, record json`);
  const resolve = await linkResolver(tx, table, findings);
  const handlesOf = handleMaker(job);
  for await (const records of readRecords(file, await loadLookups(tx), findings)) {
    const sound = await resolve(records);
    await add(sound.map((record) => ({ line: record.line, ...handlesOf(record.values), record })));
    await findings.flush();
    advance(records.length);
  }
  await tx.query('ANALYZE file_lines (line, owner, external, key)');
}

/** The rows of the file's owners and, in a ledger, the rows of others that its ids name. */
function candidates(job: ImportJob): string {
  const { table } = job;
  const { ownerKey } = table;
  const key = keyFields(job).map((name) => `${fieldValue(table.section, name)} AS "${name}"`);
  if (ownerKey === 'id') return `SELECT r.id, ${key.join(', ')} ${fromTable(table)}`;
  const select = `SELECT r.id, r.version, ${key.join(', ')}, ${column(ownerKey)} AS "${ownerKey}", r.external_id AS "externalId" ${fromTable(table)}`;
  const owned = `${select} WHERE ${column(ownerKey)} IN (SELECT owner FROM file_lines)`;
  if (!table.ledger) return owned;
  const sent = `(SELECT record -> 'values' ->> 'externalId' AS given FROM file_lines WHERE external IS NOT NULL) sent`;
  return `${owned} UNION ${select} WHERE r.id IN (
    SELECT id ${fromTable(table)} JOIN ${sent}
      ON ltrim(lower(external_id), '0') = ltrim(lower(given), '0') AND external_id IS NOT NULL
    UNION SELECT given::uuid FROM ${sent} WHERE given ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$')`;
}

/**
 * For each line with a record id: the row that has it, by the agency's id or ours, and the first line
 * that names the same. Two owners may hold rows with one id, so a line's own owner comes first.
 */
const namedRows = (anyOwner: boolean) => `
  CREATE TEMPORARY TABLE named_rows ON COMMIT DROP AS
  WITH names AS (
    SELECT id, owner, external, 1 AS rank FROM stored_rows WHERE external IS NOT NULL
    UNION ALL SELECT id, owner, ltrim(id::text, '0'), 2 FROM stored_rows
  )
  SELECT line, found.id, own.id IS NULL AND coalesce(anywhere.rows > 1, false) AS several,
    first_value(line) OVER (
      PARTITION BY coalesce(found.id::text, ${anyOwner ? 'external' : 'owner || external'}) ORDER BY own.id IS NULL, line
    ) AS first
  FROM file_lines
  LEFT JOIN (SELECT DISTINCT ON (owner, external) * FROM names ORDER BY owner, external, rank) own USING (owner, external)
  LEFT JOIN (
    SELECT external, min(id::text)::uuid AS id, count(DISTINCT id) AS rows FROM names WHERE ${anyOwner} GROUP BY external
  ) anywhere USING (external),
  LATERAL (SELECT coalesce(own.id, anywhere.id) AS id) found
  WHERE external IS NOT NULL AND EXISTS (SELECT FROM file_lines WHERE external IS NOT NULL)`;

/** A row stays with its home or child, so an exported line under another would make a copy. */
async function refuseMoved({ tx, table, findings }: ImportJob): Promise<void> {
  const { ledger, ownerKey, owner } = table;
  if (ledger || ownerKey === 'id') return;
  // An agency's own ids may repeat from owner to owner. Then only the version shows that it is this row.
  const moved = `SELECT DISTINCT line ${fromTable(table)} JOIN (
      SELECT line, record -> 'values' ->> 'externalId' AS given, record ->> 'exported' AS exported
      FROM named_rows JOIN file_lines USING (line) WHERE id IS NULL
    ) sent ON given = coalesce(r.external_id, r.id::text)
    WHERE r.external_id IS NULL OR exported = ${recordVersion(table)}`;
  const message = `This record is another ${owner.noun}'s. To move it, end it there. To add it here, leave its recordId empty.`;
  for await (const lines of batchesOf<{ line: number }>(tx, moved)) {
    for (const { line } of lines) findings.complain(line, { field: RECORD_ID, message });
    await findings.flush();
  }
}

/** A row whose key someone has corrected answers to the old one, if only that is in the file. */
const UNDER_FORMER_KEY = `
  UPDATE stored_rows edited SET key = former WHERE former <> key
    AND EXISTS (SELECT FROM file_lines WHERE key = edited.former AND external IS NULL)
    AND NOT EXISTS (SELECT FROM file_lines WHERE key = edited.key)
    AND NOT EXISTS (SELECT FROM stored_rows WHERE key = edited.former)`;

/** Puts the rows that record ids name in the table `named_rows`, and the others that a key may fit in `stored_rows`. */
export async function stageStoredRows(job: ImportJob): Promise<void> {
  const { tx, table } = job;
  const add = await temporaryTable(
    tx,
    'stored_rows',
    `id uuid, ${HANDLES}, former text COLLATE "C"`,
  );
  const handlesOf = handleMaker(job);
  for await (const rows of batchesOf<StoredRow>(tx, candidates(job))) {
    // The old number of a home or a child may rightly go to another.
    const before = await beforeHandEdits(tx, table.ledger || table.ownerKey === 'id' ? [] : rows);
    await add(
      rows.map((row) => {
        const former = before.get(row.id);
        return { id: row.id, ...handlesOf(row), former: former && handlesOf(former).key };
      }),
    );
  }
  await tx.query('ANALYZE stored_rows');
  await tx.query(namedRows(Boolean(table.ledger)));
  await tx.query(`ANALYZE named_rows;
    DELETE FROM stored_rows WHERE id IN (SELECT id FROM named_rows);
    ${UNDER_FORMER_KEY};
    CREATE INDEX ON stored_rows (key)`);
  await refuseMoved(job);
}
