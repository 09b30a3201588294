import {
  isFamily,
  isLink,
  linkName,
  type Page,
  type Row,
  type RowQuery,
  type Section,
} from '@hearth/contracts';
import { snakeCase } from 'change-case';
import { todayOf, type RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { offsetOf, toPage } from '../database/paging';
import { sqlList } from '../database/sql';
import { found, notFound } from '../http/problem';
import { ownerId } from './owners';
import { linkedTable, tableName, type SectionTable } from './section-table';

/** Selects a section's fields as `r`, and the name of whatever each link points to. */
export function selectFields(db: Db, { section, entity }: SectionTable) {
  const query = db.createQueryBuilder(entity, 'r').select('r.id', 'id');
  for (const [name, field] of Object.entries(section.fields)) {
    query.addSelect(`r.${name}`, name);
    if (isLink(field)) {
      const linked = `SELECT name FROM ${linkedTable(section, field)} WHERE id = r.${name}`;
      query.addSelect(`(${linked})`, linkName(name));
    }
  }
  return query;
}

/** Every read of rows starts here, so none can forget their owner or what a family may see. */
function visibleRows(db: Db, table: SectionTable, visit: RowVisit) {
  const { home, child, caller } = visit;
  if (table.section.notForRespite && child?.respiteOnly) throw notFound();
  const query = selectFields(db, table)
    .addSelect('r.version', 'version')
    .addSelect('coalesce(r.endDate <= :today, false)', 'ended')
    .addSelect(
      `(SELECT id FROM shared.requests
        WHERE provider_id = :homeId AND status = 'open' AND row_id = r.id ORDER BY number DESC LIMIT 1)`,
      'openRequestId',
    )
    .where(`r.${table.ownerKey} = :ownerId`, {
      ownerId: ownerId(table, visit),
      homeId: home?.id ?? null,
      today: todayOf(visit),
    });
  const { staffOnly } = table.section;
  if (staffOnly && isFamily(caller)) {
    query.andWhere(`r.${staffOnly.field} <> ALL(:hidden)`, { hidden: staffOnly.values });
  }
  return query;
}

export function findRow(db: Db, table: SectionTable, visit: RowVisit, id: string) {
  return visibleRows(db, table, visit).andWhere('r.id = :id', { id }).getRawOne<Row>();
}

export async function getRow(db: Db, table: SectionTable, visit: RowVisit, id: string) {
  return found(await findRow(db, table, visit, id));
}

/** Rows in force come before ended ones. The query's schema has checked every name used here. */
export async function listRows(
  db: Db,
  table: SectionTable,
  visit: RowVisit,
  { sort, order, page, pageSize, ...filters }: RowQuery,
): Promise<Page<Row>> {
  const query = visibleRows(db, table, visit);
  for (const [name, wanted] of Object.entries(filters)) {
    query.andWhere(`r.${name} = ANY(:only_${name})`, { [`only_${name}`]: [wanted].flat() });
  }
  const total = await query.getCount();
  const items = await query
    .orderBy('ended')
    .addOrderBy(`r.${sort}`, order === 'asc' ? 'ASC' : 'DESC', 'NULLS LAST')
    .addOrderBy('r.id')
    .offset(offsetOf({ page, pageSize }))
    .limit(pageSize)
    .getRawMany<Row>();
  return toPage(items, total, { page, pageSize });
}

/** An SQL condition: the row with this id is one that a family never sees. */
export function isHiddenRow(section: Section, id: string): string {
  const { staffOnly } = section;
  return staffOnly
    ? `EXISTS (SELECT FROM ${tableName(section)} WHERE id = ${id} AND ${snakeCase(staffOnly.field)} IN (${sqlList(staffOnly.values)}))`
    : 'false';
}
