import { isAgency, type Page, type Row, type RowQuery, type Section } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { todayOf, type RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { countedPage, offsetOf, toPage } from '../database/paging';
import { prepared } from '../database/prepared';
import { readAll, readFirst } from '../database/read';
import { select } from '../database/select';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
  isAmong,
  isAnyOf,
  isSet,
  not,
  or,
  type Condition,
  type Operand,
} from '../database/sql';
import { columnNamed } from '../database/tables';
import { found, notFound } from '../http/problem';
import { openRequestOn } from '../requests/open-request';
import { fieldColumns, fieldValue } from './columns';
import { ownerId } from './owners';
import { beyondOwner, columnsIn } from './rows-in-reach';
import type { SectionTable } from './section-table';
import { anyRowsOf, type AnyRows } from './stored-columns';

/** Whose rows are read, the home that is asking, and its date. */
type Asking = [ownerId: string, homeId: string | null, today: string];
type Slots = [Operand<string>, Operand<string | null>, Operand<string>];

function asking(table: SectionTable, visit: RowVisit): Asking {
  if (table.section.notForRespite && visit.child?.respiteOnly) throw notFound();
  return [ownerId(table, visit), visit.home?.id ?? null, todayOf(visit)];
}

const isForStaff = (section: Section, row: AnyRows) =>
  section.staffOnly &&
  isAmong(
    fieldValue(section, row, section.staffOnly.field).$castTo<string>(),
    section.staffOnly.values,
  );

/** Every read of rows starts here, so none can forget their owner or what a family may see. */
function visibleRows(table: SectionTable, family: boolean, ...[owner, homeId, today]: Slots) {
  const { section } = table;
  const row = anyRowsOf(section);
  const calledOff = section.succeeds && is(row.endDate, columnNamed<string>(row, 'beginDate'));
  const ended = section.voidedBy
    ? isSet(columnNamed(row, section.voidedBy))
    : coalesce(or(compare(row.endDate, '<=', today), calledOff), false);
  const hidden = family && isForStaff(section, row);
  const rows = select({
    ...fieldColumns(section, row),
    ...(family && table.forFamily?.(row, sql`${homeId}`)),
    version: row.version,
    ended,
    openRequestId: openRequestOn(row.id, homeId),
  })
    .from(row)
    .where(and(is(columnNamed<string>(row, table.ownerKey), owner), hidden && not(hidden)))
    .$castTo<Row>();
  return { row, ended, rows };
}

function visibleTo(table: SectionTable, visit: RowVisit) {
  const visible = visibleRows(table, !isAgency(visit.caller), ...asking(table, visit));
  const reached = beyondOwner(table, visit.reach, columnsIn(visible.row));
  return { ...visible, rows: visible.rows.where(and(...reached)) };
}

export function findRow(db: Db, table: SectionTable, visit: RowVisit, id: string) {
  const { row, rows } = visibleTo(table, visit);
  return readFirst(db, rows.where(is(row.id, id)));
}

export async function getRow(db: Db, table: SectionTable, visit: RowVisit, id: string) {
  return found(await findRow(db, table, visit, id));
}

export function rowsInForce(db: Db, table: SectionTable, visit: RowVisit) {
  const { ended, rows } = visibleTo(table, visit);
  return readAll(db, rows.where(not(ended)));
}

type Visible = ReturnType<typeof visibleRows>;

/** Rows in force come before ended ones. */
const pageOfRows = (
  { row, rows }: Visible,
  { sort, order }: Pick<RowQuery, 'sort' | 'order'>,
  limit: Operand<number>,
  offset: Operand<number>,
) =>
  rows
    .select(sql<number>`count(*) OVER ()`.as('rowCount'))
    .orderBy('ended')
    .orderBy(sql.id(sort), (by) => by[order]().nullsLast())
    .orderBy(row.id)
    .limit(limit)
    .offset(offset);

const usualList = (table: SectionTable, family: boolean, order: RowQuery['order']) =>
  prepared(
    (
      owner: Expression<string>,
      homeId: Expression<string | null>,
      today: Expression<string>,
      limit: Expression<number>,
      offset: Expression<number>,
    ) =>
      pageOfRows(
        visibleRows(table, family, owner, homeId, today),
        { sort: table.section.sort.by, order },
        limit,
        offset,
      ),
  );

const usualLists = new WeakMap<SectionTable, Record<string, ReturnType<typeof usualList>>>();

function usualListOf(table: SectionTable, family: boolean, order: RowQuery['order']) {
  const lists = usualLists.get(table) ?? {};
  usualLists.set(table, lists);
  return (lists[`${family} ${order}`] ??= usualList(table, family, order));
}

/** The query's schema has checked every name used here. */
export async function listRows(
  db: Db,
  table: SectionTable,
  visit: RowVisit,
  { sort, order, page, pageSize, ...filters }: RowQuery,
): Promise<Page<Row>> {
  const paging = { page, pageSize };
  function filtered(): Visible {
    const visible = visibleTo(table, visit);
    const conditions = Object.entries(filters).map(([name, wanted]) =>
      isAnyOf(columnNamed<unknown>(visible.row, name), [wanted].flat()),
    );
    return { ...visible, rows: visible.rows.where(and(...conditions)) };
  }
  const { sort: usual, namesChild, ofCases } = table.section;
  const isUsual = Object.keys(filters).length === 0 && sort === usual.by && !namesChild && !ofCases;
  const items = await (isUsual
    ? usualListOf(table, !isAgency(visit.caller), order)(
        db,
        ...asking(table, visit),
        pageSize,
        offsetOf(paging),
      )
    : readAll(db, pageOfRows(filtered(), { sort, order }, pageSize, offsetOf(paging))));
  if (items[0] || page === 1) return toPage(items, items[0]?.rowCount ?? 0, paging);
  return countedPage(db, filtered().rows, items, paging);
}

/** The row with this id is one that a family never sees. */
export function isHiddenRow(section: Section, id: Expression<string | null>): Condition {
  const row = anyRowsOf(section);
  return exists(
    select()
      .from(row)
      .where(and(is(row.id, id), isForStaff(section, row) ?? sql.lit(false))),
  );
}
