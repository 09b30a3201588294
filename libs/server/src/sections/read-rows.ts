import { isFamily, type Page, type Row, type RowQuery, type Section } from '@hearth/contracts';

import { todayOf, type RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { countedPage, offsetOf, toPage } from '../database/paging';
import { prepared } from '../database/prepared';
import { sqlList } from '../database/sql';
import { found, notFound } from '../http/problem';
import { openRequestOn } from '../requests/open-request';
import { column, fieldColumns, fieldValue, fromTable } from './columns';
import { ownerId } from './owners';
import { tableName, type SectionTable } from './section-table';

/** What follows SELECT. `$1` is the owner, `$2` the home that is asking, and `$3` its date. */
function selectsOf(table: SectionTable) {
  const { staffOnly, voidedBy } = table.section;
  const ended = voidedBy
    ? `${column(voidedBy)} IS NOT NULL`
    : 'coalesce(r.end_date <= today, false)';
  const select = (instead?: SectionTable['forFamily']) => `
    ${fieldColumns(table, instead)}, r.version, ${ended} AS ended,
      ${openRequestOn('r.id', '$2')}
    ${fromTable(table)}, CAST($3 AS date) today WHERE ${column(table.ownerKey)} = $1`;
  const hidden =
    staffOnly &&
    `AND ${fieldValue(table.section, staffOnly.field)} NOT IN (${sqlList(staffOnly.values)})`;
  return { forStaff: select(), forFamily: `${select(table.forFamily)}  ${hidden ?? ''}` };
}

const selects = new WeakMap<SectionTable, ReturnType<typeof selectsOf>>();

/** Every read of rows starts here, so none can forget their owner or what a family may see. */
function visibleRows(table: SectionTable, visit: RowVisit) {
  const { home, child, caller } = visit;
  if (table.section.notForRespite && child?.respiteOnly) throw notFound();
  const made = selects.get(table) ?? selectsOf(table);
  selects.set(table, made);
  return {
    select: isFamily(caller) ? made.forFamily : made.forStaff,
    parameters: [ownerId(table, visit), home?.id, todayOf(visit)] as unknown[],
  };
}

export async function findRow(db: Db, table: SectionTable, visit: RowVisit, id: string) {
  const { select, parameters } = visibleRows(table, visit);
  return (await db.query<Row[]>(`SELECT ${select} AND r.id = $4`, [...parameters, id]))[0];
}

export async function getRow(db: Db, table: SectionTable, visit: RowVisit, id: string) {
  return found(await findRow(db, table, visit, id));
}

export async function rowsInForce(db: Db, table: SectionTable, visit: RowVisit) {
  const { select, parameters } = visibleRows(table, visit);
  return db.query<Row[]>(`SELECT * FROM (SELECT ${select}) rows WHERE NOT ended`, parameters);
}

/** Rows in force come before ended ones. The query's schema has checked every name used here. */
export async function listRows(
  db: Db,
  table: SectionTable,
  visit: RowVisit,
  { sort, order, page, pageSize, ...filters }: RowQuery,
): Promise<Page<Row>> {
  const paging = { page, pageSize };
  const { select: all, parameters } = visibleRows(table, visit);
  const conditions = Object.entries(filters).map(
    ([name, wanted]) => ` AND ${column(name)} = ANY($${parameters.push([wanted].flat())})`,
  );
  const select = `SELECT count(*) OVER () AS "rowCount", ${all}${conditions.join('')}`;
  const sql = `${select} ORDER BY ended, "${sort}" ${order} NULLS LAST, r.id
    LIMIT $${parameters.length + 1} OFFSET $${parameters.length + 2}`;
  const isUsual = conditions.length === 0 && sort === table.section.sort.by;
  const items = await db.query<(Row & { rowCount: number })[]>(isUsual ? prepared(sql) : sql, [
    ...parameters,
    pageSize,
    offsetOf(paging),
  ]);
  return items[0]
    ? toPage(items, items[0].rowCount, paging)
    : countedPage(db, { select, parameters }, items, paging);
}

/** An SQL condition: the row with this id is one that a family never sees. */
export function isHiddenRow(section: Section, id: string): string {
  const { staffOnly } = section;
  return staffOnly
    ? `EXISTS (SELECT FROM ${tableName(section)} r WHERE r.id = ${id} AND ${fieldValue(section, staffOnly.field)} IN (${sqlList(staffOnly.values)}))`
    : 'false';
}
