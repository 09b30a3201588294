import {
  itemStates,
  publishedHomes,
  type GridExportQuery,
} from '@hearth/provider-records-contract';
import type { Visit } from '@hearth/server/access';
import { wordingOf } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import {
  derived,
  is,
  joinedOn,
  listWhere,
  pick,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { batchesOf, linesDownload, type Lines } from '@hearth/server/transfer';
import { sql } from 'kysely';
import { standingsOf } from '../checklist/items';
import { gridHomes } from './grid';
import { homesAskedFor, type HomeCondition } from './homes-asked-for';

const HOMES_AT_ONCE = 100;

const HEADER = [
  ...['Provider number', 'Provider name', 'Provider type', 'State', 'Worker'],
  ...['Requirement', 'For', 'Status', 'Completion date', 'Expiry date'],
];

async function* gridLines(
  tx: Db,
  asked: HomeCondition,
  query: GridExportQuery,
): AsyncGenerator<Lines> {
  const [row, home] = [derived(gridHomes(asked, query)), rowsOf(publishedHomes)];
  const item = standingsOf(row, false);
  const name = wordingOf(item.typeId);
  const homes = select({
    ...pick(home, 'number', 'name', 'type', 'state', 'workerName'),
    items: listWhere(
      { name, ...pick(item, 'subjectName', 'state', 'waived', 'doneOn', 'expiresOn') },
      item,
      sql.lit(true),
      name,
      item.subjectName,
    ),
  })
    .from(row)
    .innerJoin(home, joinedOn(is(home.id, row.id)))
    .orderBy(row.rank)
    .orderBy(row.name)
    .orderBy(row.id);

  yield [HEADER];
  for await (const batch of batchesOf(tx, homes, HOMES_AT_ONCE))
    yield batch.flatMap(({ items, ...one }) => {
      const lead = [one.number, one.name, one.type, one.state, one.workerName];
      if (items.length === 0) return [[...lead, null, null, 'Checks not on record', null, null]];
      return items.map(({ state, waived, ...own }) => [
        ...[...lead, own.name, own.subjectName],
        ...[waived && state === 'met' ? 'Waived' : itemStates[state], own.doneOn, own.expiresOn],
      ]);
    });
}

/** A row for each item of the grid's homes, as of one moment. */
export function gridDownload(db: Db, visit: Visit, query: GridExportQuery, gone: AbortSignal) {
  return db.transaction('REPEATABLE READ', async (tx) => {
    const asked = await homesAskedFor(tx, visit, query);
    await audit(tx, visit, { action: 'grid.export' });
    const numeric = HEADER.map(() => false);
    return linesDownload('licensing', query.format, numeric, gridLines(tx, asked, query), gone);
  });
}
