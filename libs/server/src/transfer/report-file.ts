import type { ImportRow } from '@hearth/contracts';
import type { Db } from '../database/database';
import type { SectionTable } from '../sections/section-table';
import { toCsv } from './csv';
import { readFaults } from './import-log';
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
export async function* reportFile(db: Db, table: SectionTable, importId?: string) {
  const refused = importId && (await readFaults(db, importId, 0, 1)).length > 0;
  const owner = table.owner.noun === 'home' ? 'Home' : 'Child';
  yield toCsv([
    refused
      ? ['Line', 'Column', 'Cause']
      : [
          'Line',
          'Action',
          owner,
          'Record',
          'Field',
          'Old value',
          'New value',
          'Not undone because',
        ],
  ]);
  for (let after = 0; importId; after += PAGE) {
    const lines = refused
      ? (await readFaults(db, importId, after, PAGE)).map(({ line, column, message }) => [
          line,
          column,
          message,
        ])
      : (await readPreview(db, table, importId, after, PAGE)).flatMap(linesOf);
    if (lines.length === 0) return;
    yield toCsv(lines);
  }
}
