import {
  figureKinds,
  inEnglish,
  type FigureExportQuery,
  type FigureRow,
  type FigureRowsQuery,
  type FiguresQuery,
  type FigureUnit,
} from '@hearth/contracts';
import type { Visit } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { queryPage } from '../database/paging';
import { select, type RowFrom } from '../database/select';
import { every } from '../database/tables';
import { batchesOf } from '../transfer/batches';
import type { Lines } from '../transfer/csv';
import { linesDownload } from '../transfer/sheet-download';
import { countedRows } from './counted-rows';
import { monthFor } from './measure';
import type { FigureSource } from './source';

/** What needs a look comes first: a visit that was missed, or the longest wait. */
function listing(source: FigureSource, visit: Visit, query: FiguresQuery) {
  const row = countedRows(source, visit, monthFor(source, visit, query), query);
  return select(every(row))
    .from(row)
    .orderBy(row.amount, figureKinds[source.figure].unit === 'share' ? 'asc' : 'desc')
    .orderBy(row.day)
    .orderBy(row.providerName)
    .orderBy(row.id);
}

const shown = (source: FigureSource, row: RowFrom<typeof listing>): FigureRow => ({
  ...row,
  ...source.describe(row),
  amount: row.amount === null ? null : Math.round(row.amount * 100) / 100,
  base: row.outOf,
  county: row.byCounty,
});

export async function listRows(db: Db, source: FigureSource, visit: Visit, query: FigureRowsQuery) {
  const page = await queryPage(db, listing(source, visit, query), query);
  return { ...page, items: page.items.map((row) => shown(source, row)) };
}

const HEADER = ['Date', 'What', 'Provider number', 'Provider name', 'Worker', 'County'];

const amounts: Record<FigureUnit, string[]> = {
  count: ['Count'],
  share: ['On time'],
  rate: ['Moves', 'Days'],
  hours: ['Hours'],
  days: ['Days'],
};

/** All of a month's rows, from which a spreadsheet works out the same figure. */
export function rowsDownload(
  db: Db,
  source: FigureSource,
  visit: Visit,
  query: FigureExportQuery,
  gone: AbortSignal,
) {
  const measures = amounts[figureKinds[source.figure].unit];
  const name = `${source.figure}-${monthFor(source, visit, query).first.slice(0, 7)}`;
  async function* lines(tx: Db): AsyncGenerator<Lines> {
    yield [[...HEADER, ...measures]];
    for await (const batch of batchesOf(tx, listing(source, visit, query)))
      yield batch.map((row) => {
        const { day, title, providerName, workerName, county, amount, base } = shown(source, row);
        return [
          ...[day, inEnglish(title.text, title.values), row.providerNumber, providerName],
          ...[workerName, county, ...[amount, base].slice(0, measures.length)],
        ];
      });
  }
  return db.transaction(async (tx) => {
    await audit(tx, visit, { action: 'figure.export', details: { name } });
    const numeric = [...HEADER.map(() => false), ...measures.map(() => true)];
    return linesDownload(name, query.format, numeric, lines(tx), gone);
  });
}
