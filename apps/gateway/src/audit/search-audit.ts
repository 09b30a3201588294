import { oldAgreements } from '@hearth/agreements-contract';
import { publishedChildren, publishedStays } from '@hearth/children-contract';
import { addDays, can, type PageQuery } from '@hearth/contracts';
import { auditActions, type AuditFilter, type AuditLine } from '@hearth/domains';
import { statementLines, visitKinds } from '@hearth/forms-contract';
import { AUDIT_CHILDREN, publishedActors } from '@hearth/gateway-contract';
import {
  licenseExceptions,
  publishedHomes,
  publishedMembers,
  providerRecordsSections,
  READ_CHECKS,
} from '@hearth/provider-records-contract';
import { homeInReach, notSealed, type Reach, type Visit } from '@hearth/server/access';
import { audit, AuditEntry } from '@hearth/server/audit';
import {
  AGENCY_ZONE,
  and,
  coalesce,
  compare,
  countUpTo,
  exists,
  is,
  isAmong,
  isAnyOf,
  isNull,
  iso,
  isSet,
  lookUp,
  not,
  onlyIf,
  or,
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
import { sql, type Expression } from 'kysely';
import { describeLines, type StoredLine } from './describe-lines';
import { idsNamed, loginInReach } from './ids-named';

const EXPORT_LIMIT = 100_000;

/** Without the permission, the trail names no child and tells nothing of one. */
const reachIn = ({ caller, reach }: Visit): Reach =>
  can(caller, AUDIT_CHILDREN) ? reach : { ...reach, cases: [], children: [], worker: false };

/** A file's name, like an agreement's, often holds a child's. */
const mayNameChild = ({ action, section }: Table<AuditEntry>) =>
  or(
    sql`${action} LIKE 'file.%'`,
    isAmong(section, [
      oldAgreements.name,
      statementLines.name,
      licenseExceptions.name,
      ...visitKinds,
    ]),
  );

const confidentialSections = providerRecordsSections
  .filter(({ confidential }) => confidential)
  .map(({ name }) => name);

/** Of any other line, the caller reads only that someone did such a thing, when, and in which home if that is not sealed. */
function toldOf({ caller }: Visit, reach: Reach, entry: Table<AuditEntry>) {
  const ofChild = isSet(entry.childId);
  const sealed = or(
    not(homeInReach(reach, entry.providerId)),
    not(notSealed(reach, entry.childId)),
  );
  const closed =
    reach.cases === 'all'
      ? and(
          not(ofChild),
          mayNameChild(entry),
          coalesce(isAnyOf(entry.providerId, reach.sealed.hosts), false),
        )
      : or(ofChild, mayNameChild(entry));
  const confidential =
    !can(caller, READ_CHECKS) && coalesce(isAnyOf(entry.section, confidentialSections), false);
  return { unsealed: not(sealed), open: not(or(sealed, closed, confidential)) };
}

/** The line tells what staff did with a child's record while the child was in one of the homes. */
function whilePlaced(entry: Table<AuditEntry>, homes: string[], placed: string[]) {
  const stay = rowsOf(publishedStays);
  const during = sql<boolean>`daterange(${stay.beginDate}, ${stay.endDate}, '[]') @> (${entry.at} AT TIME ZONE ${AGENCY_ZONE})::date`;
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
  const reach = reachIn(visit);
  const { people, homes, children, placed } = await idsNamed(db, reach, filter);
  const { from, to } = filter;
  const [entry, user] = [rowsOf(AuditEntry), rowsOf(publishedActors)];
  const person = sql<string>`${coalesce(lookUp(publishedMembers, 'name', user.memberId), user.name)} || ' (' || ${user.username} || ')'`;
  const { unsealed, open } = toldOf(visit, reach, entry);
  const ofLogin = <Value>(id: Expression<string | null>, value: Expression<Value>) =>
    scalar(
      select({ value })
        .from(user)
        .where(
          and(is(user.id, id), loginInReach(reach, user), or(isNull(user.memberId), unsealed)),
        ),
    );
  const entries: Select<StoredLine> = select({
    action: entry.action,
    id: sql<string>`${entry.id}::text`,
    at: iso(entry.at),
    withheld: not(unsealed),
    ip: onlyIf(unsealed, entry.ip),
    section: onlyIf(unsealed, entry.section),
    subjectId: onlyIf(open, entry.subjectId),
    details: onlyIf(open, entry.details.$castTo<StoredLine['details']>()),
    person: ofLogin(entry.actorId, person),
    login: ofLogin(entry.subjectId, user.username),
    home: onlyIf(unsealed, lookUp(publishedHomes, 'name', entry.providerId)),
    child: onlyIf(open, lookUp(publishedChildren, 'name', entry.childId)),
  })
    .from(entry)
    .where(
      and(
        homes && unsealed,
        people && or(unsealed, isNull(lookUp(publishedActors, 'memberId', entry.actorId))),
        people && or(isAnyOf(entry.actorId, people), isAnyOf(entry.subjectId, people)),
        homes && or(isAnyOf(entry.providerId, homes), whilePlaced(entry, homes, placed)),
        children && isAnyOf(entry.childId, children),
        from && compare(entry.at, '>=', startOfDay(from, visit.caller.agencyZone)),
        to && compare(entry.at, '<', startOfDay(addDays(to, 1), visit.caller.agencyZone)),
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
  return { ...page, items: await describeLines(db, page.items, visit.reach) };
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
  const items = await describeLines(db, page.items, visit.reach);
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
