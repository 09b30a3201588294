import type { ImportRow } from '@hearth/contracts';
import type { Reach } from '../access/reach';
import type { Db } from '../database/database';
import type { SectionTable } from '../sections/section-table';
import { toCsv } from './csv';
import { readFaults } from './import-log';
import { ImportRun } from './import.entities';
import { readPreview } from './preview';

/** Few enough that other requests are not kept waiting. */
const PAGE = 200;

/** A new row takes one line, and a changed one a line for each change. */
function linesOf({ line, action, owner, heading, values, kept }: ImportRow) {
  const start = [line, action === 'create' ? 'Added' : 'Changed', owner, heading];
  if (action === 'update')
    return values.map(({ label, from, to }) => [...start, label, from, to, kept]);
  return [
    [...start, null, null, values.map(({ label, to }) => `${label}: ${to}`).join('; '), kept],
  ];
}

/** All of an import's errors or, if it has none, all that it adds and changes, as CSV. */
export async function* reportFile(db: Db, table: SectionTable, reach: Reach, id?: string) {
  const run = id ? await db.findOneBy(ImportRun, { id }) : null;
  if (run && (await readFaults(db, run.id, 0, 1)).length > 0) {
    yield toCsv([['Line', 'Column', 'Cause']]);
    for (let after = 0; ; after += PAGE) {
      const faults = await readFaults(db, run.id, after, PAGE);
      if (faults.length === 0) return;
      yield toCsv(faults.map(({ line, column, message }) => [line, column, message]));
    }
  }
  const owner = table.owner.noun === 'home' ? 'Home' : 'Child';
  yield toCsv([
    ['Line', 'Action', owner, 'Record', 'Field', 'Old value', 'New value', 'Not undone because'],
  ]);
  for (let after = 0; run && after < run.created + run.updated; after += PAGE) {
    const rows = await readPreview(db, table, reach, run.id, after, PAGE);
    if (rows.length > 0) yield toCsv(rows.flatMap(linesOf));
  }
}
