import {
  addMonths,
  figureKinds,
  NO_GROUP,
  type FigureGroup,
  type FigureGroupsQuery,
  type FiguresQuery,
  type FigureUnit,
  type Measured,
  type Phrase,
} from '@hearth/contracts';
import { sql } from 'kysely';
import { known } from '../access/known';
import { agencyToday, type Visit } from '../access/visit';
import type { Db } from '../database/database';
import { readAll, readOne } from '../database/read';
import { select } from '../database/select';
import { countRows, isNull, lookUp, plain } from '../database/sql';
import { derived, every } from '../database/tables';
import { countedRows, type CountedRows } from './counted-rows';
import { periodOf } from './periods';
import type { FigureSource } from './source';

const MONTHS_SHOWN = 12;

const nothing = { rows: 0, waiting: 0, total: 0, base: 0, median: null as number | null };
type Sums = typeof nothing;

const sumsOf = (row: CountedRows, unit: FigureUnit) => ({
  rows: countRows(),
  waiting: countRows(isNull(row.amount)),
  total: sql<number>`coalesce(sum(${row.amount}), 0)::float8`,
  base: sql<number>`coalesce(sum(${row.outOf}), 0)::float8`,
  median: ['hours', 'days'].includes(unit)
    ? sql<number | null>`percentile_cont(0.5) WITHIN GROUP (ORDER BY ${row.amount})`
    : sql<null>`NULL`,
});

const summed = (source: FigureSource) => ({ ...source, rows: source.sums ?? source.rows });

const tenths = (value: number) => Math.round(value * 10) / 10;

const say = (text: string, values: Record<string, number>): Phrase => ({
  text,
  values: Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value.toLocaleString('en-US')]),
  ),
});

function measured(unit: FigureUnit, { rows, waiting, total, base, median }: Sums): Measured {
  if (unit === 'count') return { value: total, detail: null };
  if (rows === 0) return { value: null, detail: null };
  if (unit === 'share') {
    // Rounded down, so that 100% means all.
    const value = Math.floor((1000 * total) / rows) / 10;
    return { value, detail: say('{{total}} of {{rows}}', { total, rows }) };
  }
  if (unit === 'rate') {
    const detail = say('Moves: {{total}}. Days: {{base}}', { total, base });
    return { value: base > 0 ? tenths((1000 * total) / base) : null, detail };
  }
  const done = rows - waiting;
  return {
    value: median === null ? null : tenths(median),
    detail:
      waiting === 0
        ? say('Median of {{done}}', { done })
        : done === 0
          ? say('Still waiting: {{waiting}}', { waiting })
          : say('Median of {{done}}. Still waiting: {{waiting}}', { done, waiting }),
  };
}

/** The month that was asked for or, for a figure of today alone, the present one. */
export function monthFor({ figure }: FigureSource, visit: Visit, { month }: FiguresQuery) {
  return periodOf(agencyToday(visit), figureKinds[figure].onlyNow ? undefined : month);
}

export async function measure(db: Db, source: FigureSource, visit: Visit, query: FiguresQuery) {
  const { figure } = source;
  const { unit } = figureKinds[figure];
  const row = countedRows(summed(source), visit, monthFor(source, visit, query), query);
  return { figure, ...measured(unit, await readOne(db, select(sumsOf(row, unit)).from(row))) };
}

export async function measureGroups(
  db: Db,
  source: FigureSource,
  visit: Visit,
  { by, ...query }: FigureGroupsQuery,
): Promise<FigureGroup[]> {
  const { unit, onlyNow } = figureKinds[source.figure];
  const { first, today } = monthFor(source, visit, query);
  const months = by === 'month' && !onlyNow ? MONTHS_SHOWN : 1;
  const row = countedRows(summed(source), visit, periodOf(today, first.slice(0, 7), months), query);
  const key = { month: row.byMonth, team: row.byTeam, worker: row.byWorker, county: row.byCounty }[
    by
  ];
  const group = derived(
    select({ id: key, ...sumsOf(row, unit) })
      .from(row)
      .groupBy(key),
  );
  const name =
    by === 'team' || by === 'worker' ? lookUp(known.staff.answer, 'name', group.id) : group.id;
  const groups = await readAll(
    db,
    select({ ...every(group), name })
      .from(group)
      .orderBy(plain(name))
      .orderBy(group.id),
  );
  if (by !== 'month')
    return groups.map((one) => ({
      id: one.id ?? NO_GROUP,
      name: one.name,
      ...measured(unit, one),
    }));
  return Array.from({ length: months }, (_, index) => {
    const id = addMonths(first, index + 1 - months).slice(0, 7);
    return { id, name: id, ...measured(unit, groups.find((one) => one.id === id) ?? nothing) };
  }).filter(({ id }) => id <= today);
}
