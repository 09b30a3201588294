import type { Values } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { homeInReach } from '../access/in-reach';
import { loadLookups } from '../agency/agency';
import { hasRows, type Statement } from '../database/read';
import { joinedOn, select, unionAll } from '../database/select';
import { and, compare, is, isNull, isSet, or } from '../database/sql';
import { columnNamed, derived, pick, rowsOf, type Columns } from '../database/tables';
import { fieldValues } from '../sections/columns';
import { anyRowsOf, type AnyRows } from '../sections/stored-columns';
import type { StoredRow } from '../sections/stored-row';
import { batchesOf, digestOf, temporaryTable } from './batches';
import { RECORD_ID, recordVersion } from './columns';
import type { FileTable } from './file-table';
import type { ImportJob } from './import-job';
import { beforeHandEdits } from './later-edits';
import { ledgerText } from './ledger';
import { keyText } from './match-rows';
import { readRecords } from './read-records';
import { linkResolver, type ResolvedRecord } from './resolve-links';
import { sealedLineSkipper } from './sealed-lines';
import { fileLines, HANDLES, namedRows, storedRows } from './staged';

/** The fields by which a line without a known record id finds its row. */
const keyFields = ({ table: { section, ledger }, present }: ImportJob) =>
  [...section.key, ...(ledger ? [ledger.amount] : [])].filter((name) => present.includes(name));

function handleMaker(job: ImportJob) {
  const { ledger, ownerKey } = job.table;
  const names = keyFields(job);
  return (row: Values) => {
    const owner = ownerKey === 'id' ? null : (row[ownerKey] ?? null);
    const text = ledger
      ? ledgerText(row, names)
      : JSON.stringify(names.map((name) => keyText(row[name])));
    const external = row['externalId'] ? keyText(row['externalId']) : null;
    return { owner, external, key: digestOf(`${owner}${text}`) };
  };
}

/** Puts the file's sound lines in the table `file_lines`. */
export async function stageLines(job: ImportJob, file: FileTable, advance: (rows: number) => void) {
  const { tx, table, findings } = job;
  const add = await temporaryTable(tx, fileLines, `line integer, ${HANDLES}, record json`);
  const resolve = await linkResolver(tx, table, findings);
  const [handlesOf, unsealed] = [handleMaker(job), await sealedLineSkipper(job)];
  for await (const records of readRecords(file, await loadLookups(tx), findings)) {
    const sound = await resolve(unsealed(records));
    await add(sound.map((record) => ({ line: record.line, ...handlesOf(record.values), record })));
    await findings.flush();
    advance(records.length);
  }
  await tx.query('ANALYZE file_lines (line, owner, external, key)');
}

/** A line's record id, as it was typed. */
const givenId = ({ record }: Columns<{ record: ResolvedRecord }>) =>
  sql<string | null>`(${record} -> 'values' ->> 'externalId')`;

/** The row has the owner of some line and, in a field of their key, its date. */
function hasDayOfLine(row: AnyRows, owner: Expression<string>, name: string) {
  const line = rowsOf(fileLines);
  const orNone = (day: Expression<unknown>) => sql`coalesce(${day}::date, 'infinity')`;
  const days = select({
    owner: line.owner,
    day: orNone(sql`(${line.record} -> 'values' ->> ${sql.lit(name)})`),
  }).from(line);
  return sql<boolean>`(${owner}, ${orNone(columnNamed(row, name))}) IN ${days}`;
}

/** The rows of the file's owners and, in a ledger, the rows of others that its ids name. */
function candidates(job: ImportJob, hasIds: boolean): Statement<StoredRow> {
  const { section, ownerKey, ledger } = job.table;
  const [row, line] = [anyRowsOf(section), rowsOf(fileLines)];
  const key = { ...pick(row, 'id', 'version'), ...fieldValues(section, row, keyFields(job)) };
  if (ownerKey === 'id') return select(key).from(row).$castTo();
  const owner = columnNamed<string>(row, ownerKey);
  const rows = select({ ...key, [ownerKey]: owner, externalId: row.externalId })
    .from(row)
    .$castTo<StoredRow>();
  const owned = rows.where(sql<boolean>`${owner} IN ${select(pick(line, 'owner')).from(line)}`);
  const dated = keyFields(job).find((name) => section.fields[name]?.kind === 'date');
  // Only a row that was changed can have had another key.
  if (!ledger && !hasIds && dated)
    return unionAll(
      owned.where(compare(row.version, '>', 1)),
      rows.where(and(is(row.version, 1), hasDayOfLine(row, owner, dated))),
    );
  if (!ledger) return owned;

  const [other, sent] = [
    anyRowsOf(section),
    derived(
      select({ given: givenId(line) })
        .from(line)
        .where(isSet(line.external)),
    ),
  ];
  const bare = (id: Expression<unknown>) => sql<string>`ltrim(lower(${id}), '0')`;
  const byTheirIds = select(pick(other, 'id'))
    .from(other)
    .innerJoin(
      sent,
      joinedOn(is(bare(other.externalId), bare(sent.given)), isSet(other.externalId)),
    );
  const byOurs = select({ id: sql<string>`${sent.given}::uuid` })
    .from(sent)
    .where(sql<boolean>`${sent.given} ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'`);
  return owned.union(
    rows.where(and(sql`${row.id} IN ${byTheirIds.union(byOurs)}`, homeInReach(job.reach, owner))),
  );
}

/**
 * For each line with a record id: the row that has it, by the agency's id or ours, and the first line
 * that names the same. Two owners may hold rows with one id, so a line's own owner comes first.
 */
const createNamedRows = (anyOwner: boolean) => `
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
  const [row, given, named] = [anyRowsOf(table.section), rowsOf(fileLines), rowsOf(namedRows)];
  const moved = select(pick(given, 'line'))
    .from(named)
    .distinct()
    .innerJoin(given, joinedOn(is(given.line, named.line), isNull(named.id)))
    .innerJoin(
      row,
      joinedOn(is(givenId(given), sql<string>`coalesce(${row.externalId}, ${row.id}::text)`)),
    )
    .where(
      or(
        isNull(row.externalId),
        is(recordVersion(table, row), sql<string>`(${given.record} ->> 'exported')`),
      ),
    );
  const message = `This record is another ${owner.noun}'s. To move it, end it there. To add it here, leave its recordId empty.`;
  for await (const lines of batchesOf(tx, moved)) {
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
  const add = await temporaryTable(tx, storedRows, `id uuid, ${HANDLES}, former text COLLATE "C"`);
  const handlesOf = handleMaker(job);
  const line = rowsOf(fileLines);
  const hasIds = await hasRows(tx, select().from(line).where(isSet(line.external)));
  for await (const rows of batchesOf(tx, candidates(job, hasIds))) {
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
  await tx.query(createNamedRows(Boolean(table.ledger)));
  await tx.query(`ANALYZE named_rows;
    DELETE FROM stored_rows WHERE id IN (SELECT id FROM named_rows);
    ${UNDER_FORMER_KEY};
    CREATE INDEX ON stored_rows (key)`);
  await refuseMoved(job);
}
