import { publishedChildren, publishedStays } from '@hearth/children-contract';
import { addDays, can, timeZones, type PageQuery } from '@hearth/contracts';
import { auditActions, type AuditFilter, type AuditLine } from '@hearth/domains';
import { AUDIT_CHILDREN, publishedActors } from '@hearth/gateway-contract';
import { publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import type { Visit } from '@hearth/server/access';
import { audit, AuditEntry } from '@hearth/server/audit';
import {
  and,
  coalesce,
  compare,
  countUpTo,
  exists,
  is,
  isAnyOf,
  isNull,
  iso,
  lookUp,
  or,
  pick,
  queryPage,
  rowsOf,
  scalar,
  select,
  startOfDay,
  type Db,
  type Select,
  type Table,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { toCsv } from '@hearth/server/transfer';
import { sql } from 'kysely';
import { describeLines, type StoredLine } from './describe-lines';
import { idsNamed } from './ids-named';

const EXPORT_LIMIT = 100_000;

const seesChildren = ({ caller }: Visit) => can(caller, AUDIT_CHILDREN);

/** The line tells what staff did with a child's record while the child was in one of the homes. */
function whilePlaced(entry: Table<AuditEntry>, homes: string[], placed: string[]) {
  const stay = rowsOf(publishedStays);
  const during = sql<boolean>`daterange(${stay.beginDate}, ${stay.endDate}, '[]') @> (${entry.at} AT TIME ZONE ${timeZones[0]})::date`;
  return and(
    isAnyOf(entry.childId, placed),
    or(isNull(entry.providerId), sql`${entry.action} LIKE 'record.%'`),
    exists(
      select()
        .from(stay)
        .where(and(is(stay.childId, entry.childId), isAnyOf(stay.providerId, homes), during)),
    ),
  );
}

/** The names are looked up for the rows of one page only, so they are subqueries and not joins. */
async function entriesFor(db: Db, visit: Visit, filter: AuditFilter) {
  const { people, homes, children, placed } = await idsNamed(db, filter, seesChildren(visit));
  const { from, to } = filter;
  const [entry, actor] = [rowsOf(AuditEntry), rowsOf(publishedActors)];
  const person = sql<string>`${coalesce(lookUp(publishedMembers, 'name', actor.memberId), actor.name)} || ' (' || ${actor.username} || ')'`;
  const entries: Select<StoredLine> = select({
    ...pick(entry, 'action', 'ip', 'section', 'subjectId'),
    id: sql<string>`${entry.id}::text`,
    at: iso(entry.at),
    details: entry.details.$castTo<StoredLine['details']>(),
    person: scalar(select({ person }).from(actor).where(is(actor.id, entry.actorId))),
    login: lookUp(publishedActors, 'username', entry.subjectId),
    home: lookUp(publishedHomes, 'name', entry.providerId),
    child: lookUp(publishedChildren, 'name', entry.childId),
  })
    .from(entry)
    .where(
      and(
        people && or(isAnyOf(entry.actorId, people), isAnyOf(entry.subjectId, people)),
        homes && or(isAnyOf(entry.providerId, homes), whilePlaced(entry, homes, placed)),
        children && isAnyOf(entry.childId, children),
        from && compare(entry.at, '>=', startOfDay(from, timeZones[0])),
        to && compare(entry.at, '<', startOfDay(addDays(to, 1), timeZones[0])),
      ),
    )
    .orderBy(entry.at, 'desc')
    .orderBy(entry.id, 'desc');
  // In an object, since Kysely lets no query be awaited.
  return { entries };
}

export async function searchAudit(db: Db, visit: Visit, query: AuditFilter & PageQuery) {
  const { entries } = await entriesFor(db, visit, query);
  const page = await queryPage(db, entries, query);
  return { ...page, items: await describeLines(db, page.items, seesChildren(visit)) };
}

const factText = ({ label, from, value }: AuditLine['facts'][number]) =>
  `${label}: ${from === undefined ? '' : `${from ?? 'empty'} to `}${value ?? 'empty'}`;

export async function exportAudit(db: Db, visit: Visit, filter: AuditFilter): Promise<Buffer> {
  const { entries } = await entriesFor(db, visit, filter);
  if ((await countUpTo(db, entries.clearOrderBy(), EXPORT_LIMIT + 1)) > EXPORT_LIMIT) {
    throw new Problem(
      413,
      `An export holds up to ${EXPORT_LIMIT.toLocaleString('en-US')} entries. Choose fewer days.`,
    );
  }
  const page = await queryPage(db, entries, { page: 1, pageSize: EXPORT_LIMIT + 1 });
  const items = await describeLines(db, page.items, seesChildren(visit));
  await audit(db, visit, {
    action: 'section.export',
    section: 'audit',
    details: { rows: items.length },
  });
  const columns = [
    'at',
    'person',
    'ip',
    'action',
    'home',
    'child',
    'section',
    'login',
    'subjectId',
  ] as const;
  return toCsv([
    [...columns, 'what', 'details', 'sectionTitle', 'row', 'facts'],
    ...items.map((line) => [
      ...columns.map((name) => line[name]),
      auditActions[line.action],
      line.details && JSON.stringify(line.details),
      line.sectionTitle,
      line.row,
      line.facts.map(factText).join('; '),
    ]),
  ]);
}
