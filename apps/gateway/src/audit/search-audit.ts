import { can, timeZones, type PageQuery } from '@hearth/contracts';
import { auditActions, type AuditFilter, type AuditLine } from '@hearth/domains';
import { AUDIT_CHILDREN } from '@hearth/gateway-contract';
import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { countUpTo, hasWords, iso, queryPage, type Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { toCsv } from '@hearth/server/transfer';
import { describeLines, type StoredLine } from './describe-lines';

const EXPORT_LIMIT = 100_000;

const startOf = (date: string) => `(${date})::timestamp AT TIME ZONE '${timeZones[0]}'`;

const EVERY_NAME = `concat_ws(' ', ${['name,from', 'name,to', 'username,from', 'username,to'].map((path) => `details #>> '{${path}}'`).join()}`;

/** Those with the words in their name or `handle`, or in one that the trail knows them by under the ids in `keys`. */
const named = (from: string, handle: string, parameter: string, keys = ['id']) => `
  CASE WHEN ${parameter}::text IS NOT NULL THEN ARRAY(
    SELECT id FROM ${from} WHERE ${hasWords(`name || ' ' || ${handle}`, parameter)}
    UNION ${keys
      .map(
        (key) => `SELECT one.id FROM renames JOIN ${from} one ON subject_id = one.${key}
      WHERE ${hasWords(`${EVERY_NAME}, ${handle})`, parameter)}`,
      )
      .join(' UNION ')}
  ) END`;

/**
 * Whom the filters name, and the children who have stayed in those homes. Found first, so that the
 * search of the trail is planned for just those. Without `$4`, a child counts only if a line of the
 * trail already shows them with the home.
 */
const NAMED = `
  WITH renames AS MATERIALIZED (
    SELECT subject_id, details FROM shared.audit WHERE details ?| '{name,username}' AND action <> 'record.remove'
  ), named AS MATERIALIZED (
    SELECT ${named('gateway.users', 'username', '$1', ['id', 'member_id'])} AS people,
      ${named('provider_records.published_homes', 'number', '$2')} AS homes,
      ${named('children.published_children', 'number', '$3')} AS children
  )
  SELECT *, ARRAY(
    SELECT DISTINCT child_id FROM children.published_stays stay WHERE provider_id = ANY(homes)
    AND ($4 OR EXISTS (SELECT FROM shared.audit WHERE child_id = stay.child_id AND provider_id = stay.provider_id))
  ) AS placed FROM named`;

/** The line `a` tells what staff did with a child's record while the child was in one of the homes. */
const WHILE_PLACED = `
  a.child_id = ANY($6) AND (a.provider_id IS NULL OR a.action LIKE 'record.%') AND EXISTS (
    SELECT FROM children.published_stays WHERE child_id = a.child_id AND provider_id = ANY($2)
    AND daterange(begin_date, end_date, '[]') @> (a.at AT TIME ZONE '${timeZones[0]}')::date
  )`;

/** The names are looked up for the rows of one page only, so they are subqueries and not joins. */
const ENTRIES = `
  SELECT a.id::text, ${iso('a.at')} AS at, a.action, a.ip, a.section, a.subject_id AS "subjectId", a.details,
    (SELECT coalesce((SELECT name FROM provider_records.published_members WHERE id = member_id), name) || ' (' || username || ')'
      FROM gateway.users WHERE id = a.actor_id) AS person,
    (SELECT username FROM gateway.users WHERE id = a.subject_id) AS login,
    (SELECT name FROM provider_records.published_homes WHERE id = a.provider_id) AS home,
    (SELECT name FROM children.published_children WHERE id = a.child_id) AS child
  FROM shared.audit a
  WHERE ($1::uuid[] IS NULL OR a.actor_id = ANY($1) OR a.subject_id = ANY($1))
    AND ($2::uuid[] IS NULL OR a.provider_id = ANY($2) OR (${WHILE_PLACED}))
    AND ($3::uuid[] IS NULL OR a.child_id = ANY($3))
    AND ($4::date IS NULL OR a.at >= ${startOf('$4::date')})
    AND ($5::date IS NULL OR a.at < ${startOf('$5::date + 1')})`;

type Named = Partial<Record<'people' | 'homes' | 'children' | 'placed', string[] | null>>;

const seesChildren = ({ caller }: Visit) => can(caller, AUDIT_CHILDREN);

async function idsNamed(db: Db, visit: Visit, names: (string | undefined)[]): Promise<Named> {
  if (!names.some(Boolean)) return {};
  const [ids] = await db.query<[Named]>(NAMED, [
    ...names.map((words) => words || null),
    seesChildren(visit),
  ]);
  return ids;
}

async function entriesFor(db: Db, visit: Visit, { person, home, child, from, to }: AuditFilter) {
  const { people, homes, children, placed } = await idsNamed(db, visit, [person, home, child]);
  const parameters = [people, homes, children, from || null, to || null, placed];
  return { select: ENTRIES, orderBy: 'a.at DESC, a.id DESC', parameters };
}

export async function searchAudit(db: Db, visit: Visit, query: AuditFilter & PageQuery) {
  const page = await queryPage<StoredLine>(db, await entriesFor(db, visit, query), query);
  return { ...page, items: await describeLines(db, page.items, seesChildren(visit)) };
}

const factText = ({ label, from, value }: AuditLine['facts'][number]) =>
  `${label}: ${from === undefined ? '' : `${from ?? 'empty'} to `}${value ?? 'empty'}`;

export async function exportAudit(db: Db, visit: Visit, filter: AuditFilter): Promise<Buffer> {
  const entries = await entriesFor(db, visit, filter);
  if ((await countUpTo(db, entries, EXPORT_LIMIT + 1)) > EXPORT_LIMIT) {
    throw new Problem(
      413,
      `An export holds up to ${EXPORT_LIMIT.toLocaleString('en-US')} entries. Choose fewer days.`,
    );
  }
  const page = await queryPage<StoredLine>(db, entries, { page: 1, pageSize: EXPORT_LIMIT + 1 });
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
