import {
  auditActions,
  timeZones,
  type AuditFilter,
  type AuditLine,
  type PageQuery,
} from '@hearth/contracts';
import {
  audit,
  hasWords,
  iso,
  Problem,
  queryPage,
  toCsv,
  type Db,
  type Visit,
} from '@hearth/server';

const EXPORT_LIMIT = 100_000;

const startOf = (date: string) => `(${date})::timestamp AT TIME ZONE '${timeZones[0]}'`;
const PEOPLE = `ARRAY(SELECT id FROM gateway.users WHERE ${hasWords(`name || ' ' || username`, '$1')})`;

/** The names are looked up for the rows of one page only, so they are subqueries and not joins. */
const ENTRIES = `
  SELECT a.id::text, ${iso('a.at')} AS at, a.action, a.ip, a.section, a.subject_id AS "subjectId", a.details,
    (SELECT name || ' (' || username || ')' FROM gateway.users WHERE id = a.actor_id) AS person,
    (SELECT username FROM gateway.users WHERE id = a.subject_id) AS login,
    (SELECT name FROM provider_records.published_homes WHERE id = a.provider_id) AS home,
    (SELECT name FROM children.published_children WHERE id = a.child_id) AS child
  FROM shared.audit a
  WHERE ($1::text IS NULL OR a.actor_id = ANY(${PEOPLE}) OR a.subject_id = ANY(${PEOPLE}))
    AND ($2::text IS NULL OR a.provider_id = ANY(ARRAY(
      SELECT id FROM provider_records.published_homes WHERE ${hasWords(`name || ' ' || number`, '$2')}
    )))
    AND ($3::text IS NULL OR a.child_id = ANY(ARRAY(
      SELECT id FROM children.published_children WHERE ${hasWords(`name || ' ' || number`, '$3')}
    )))
    AND ($4::date IS NULL OR a.at >= ${startOf('$4::date')})
    AND ($5::date IS NULL OR a.at < ${startOf('$5::date + 1')})`;

export function searchAudit(db: Db, query: AuditFilter & PageQuery) {
  const { person, home, child, from, to } = query;
  const parameters = [person, home, child, from, to].map((value) => value || null);
  return queryPage<AuditLine>(db, { select: ENTRIES, orderBy: 'a.id DESC', parameters }, query);
}

export async function exportAudit(db: Db, visit: Visit, filter: AuditFilter): Promise<Buffer> {
  if ((await searchAudit(db, { ...filter, page: 1, pageSize: 0 })).total > EXPORT_LIMIT) {
    throw new Problem(
      413,
      `An export holds up to ${EXPORT_LIMIT.toLocaleString('en-US')} entries. Choose fewer days.`,
    );
  }
  const { items } = await searchAudit(db, { ...filter, page: 1, pageSize: EXPORT_LIMIT });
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
    [...columns, 'what', 'details'],
    ...items.map((line) => [
      ...columns.map((name) => line[name]),
      auditActions[line.action],
      line.details && JSON.stringify(line.details),
    ]),
  ]);
}
