import {
  publishedChecks,
  publishedHomes,
  worstFirst,
  type GridFilter,
  type GridQuery,
} from '@hearth/provider-records-contract';
import type { Visit } from '@hearth/server/access';
import { LookupEntry } from '@hearth/server/agency';
import {
  and,
  compare,
  countedPage,
  exists,
  is,
  isAnyOf,
  joinedOn,
  listWhere,
  maxOf,
  offsetOf,
  or,
  pick,
  plain,
  readAll,
  rowsOf,
  select,
  derived,
  type Db,
} from '@hearth/server/database';
import { groupBy } from '@hearth/server/transfer';
import { sql } from 'kysely';
import { isLookedAfter } from '../checklist/hosting';
import { standingsOf } from '../checklist/items';
import { isNotClosed, licenseOf } from '../licenses/current-license';
import { Requirement } from '../requirements/entities';
import { homesAskedFor, type HomeCondition } from './homes-asked-for';

/** The open homes that have a list or, without one, a license or a child. The worst come first. */
export function gridHomes(asked: HomeCondition, { show }: GridFilter) {
  const [home, tally] = [rowsOf(publishedHomes), rowsOf(publishedChecks)];
  const license = licenseOf(home);
  const isLicensed = exists(
    select().from(license).where(isNotClosed(home, license)).offset(sql.lit(0)),
  );
  const unlisted = is(tally.items, 0);
  const has = (state: NonNullable<GridFilter['show']>) =>
    or(compare(tally[state], '>', 0), state === 'missing' && unlisted);
  const rank = sql<number>`CASE WHEN ${has('failed')} THEN 0 WHEN ${has('lapsed')} THEN 1
    WHEN ${has('missing')} THEN 2 WHEN ${has('expiring')} THEN 3 ELSE 4 END`;
  return select({ ...pick(home, 'id', 'today'), rank, name: plain(home.name) })
    .from(home)
    .innerJoin(tally, joinedOn(is(tally.providerId, home.id)))
    .where(and(home.active, asked(home), show && has(show), or(isLookedAfter(tally), isLicensed)))
    .orderBy('rank')
    .orderBy('name')
    .orderBy(home.id);
}

function readColumns(db: Db, typeIds: string[]) {
  const [type, rule] = [rowsOf(LookupEntry), rowsOf(Requirement)];
  const spanish = select({ spanish: maxOf(rule.spanish) })
    .from(rule)
    .where(is(rule.typeId, type.id));
  return readAll(
    db,
    select({
      id: type.id,
      name: sql<string[]>`array_remove(ARRAY[${type.value}, ${spanish}], NULL)`,
    })
      .from(type)
      .where(isAnyOf(type.id, typeIds))
      .orderBy(type.position),
  );
}

type Item = { typeId: string; state: (typeof worstFirst)[number] };

const cellsOf = (items: Item[]) =>
  [...groupBy(items, ({ typeId }) => typeId)].map(([typeId, own]) => {
    const state = worstFirst.find((one) => own.some((item) => item.state === one)) ?? 'met';
    const count = own.filter((item) => item.state === state).length;
    return { typeId, state, count, total: own.length };
  });

/** Like the counts that it is narrowed by, it leaves out what an open renewal asks for. */
export async function readGrid(db: Db, visit: Visit, query: GridQuery) {
  const all = gridHomes(await homesAskedFor(db, visit, query), query);
  const [row, home] = [
    derived(all.limit(query.pageSize).offset(offsetOf(query))),
    rowsOf(publishedHomes),
  ];
  const item = standingsOf(row, false);
  const homes = await readAll(
    db,
    select({
      ...pick(home, 'id', 'number', 'name', 'workerName'),
      items: listWhere(pick(item, 'typeId', 'state'), item, sql.lit(true)),
    })
      .from(row)
      .innerJoin(home, joinedOn(is(home.id, row.id)))
      .orderBy(row.rank)
      .orderBy(row.name)
      .orderBy(row.id),
  );
  const items = homes.map(({ items: own, ...one }) => ({ ...one, cells: cellsOf(own) }));
  const typeIds = new Set(items.flatMap(({ cells }) => cells.map(({ typeId }) => typeId)));
  return {
    ...(await countedPage(db, all.clearOrderBy(), items, query)),
    columns: await readColumns(db, [...typeIds]),
  };
}
