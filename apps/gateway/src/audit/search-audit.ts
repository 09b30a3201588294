import {
  auditActions,
  timeZones,
  type AuditFilter,
  type AuditLine,
  type PageQuery,
} from '@hearth/contracts';
import {
  audit,
  countUpTo,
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

const named = (from: string, words: string, parameter: string) =>
  `CASE WHEN ${parameter}::text IS NOT NULL THEN ARRAY(SELECT id FROM ${from} WHERE ${hasWords(words, parameter)}) END`;

/** Whom the filters name. Found first, so that the search of the trail is planned for just those. */
const NAMED = `SELECT ${named('gateway.users', `name || ' ' || username`, '$1')} AS people,
  ${named('provider_records.published_homes', `name || ' ' || number`, '$2')} AS homes,
  ${named('children.published_children', `name || ' ' || number`, '$3')} AS children`;

/** The names are looked up for the rows of one page only, so they are subqueries and not joins. */
const ENTRIES = `
  SELECT a.id::text, ${iso('a.at')} AS at, a.action, a.ip, a.section, a.subject_id AS "subjectId", a.details,
    (SELECT name || ' (' || username || ')' FROM gateway.users WHERE id = a.actor_id) AS person,
    (SELECT username FROM gateway.users WHERE id = a.subject_id) AS login,
    (SELECT name FROM provider_records.published_homes WHERE id = a.provider_id) AS home,
    (SELECT name FROM children.published_children WHERE id = a.child_id) AS child
  FROM shared.audit a
  WHERE ($1::uuid[] IS NULL OR a.actor_id = ANY($1) OR a.subject_id = ANY($1))
    AND ($2::uuid[] IS NULL OR a.provider_id = ANY($2))
    AND ($3::uuid[] IS NULL OR a.child_id = ANY($3))
    AND ($4::date IS NULL OR a.at >= ${startOf('$4::date')})
    AND ($5::date IS NULL OR a.at < ${startOf('$5::date + 1')})`;

async function idsNamed(db: Db, names: (string | undefined)[]) {
  if (!names.some(Boolean)) return undefined;
  const [ids] = await db.query<[Record<'people' | 'homes' | 'children', string[] | null>]>(
    NAMED,
    names.map((words) => words || null),
  );
  return ids;
}

async function entriesFor(db: Db, { person, home, child, from, to }: AuditFilter) {
  const { people, homes, children } = (await idsNamed(db, [person, home, child])) ?? {};
  const parameters = [people, homes, children, from || null, to || null];
  return { select: ENTRIES, orderBy: 'a.at DESC, a.id DESC', parameters };
}

export async function searchAudit(db: Db, query: AuditFilter & PageQuery) {
  return queryPage<AuditLine>(db, await entriesFor(db, query), query);
}

export async function exportAudit(db: Db, visit: Visit, filter: AuditFilter): Promise<Buffer> {
  const entries = await entriesFor(db, filter);
  if ((await countUpTo(db, entries, EXPORT_LIMIT + 1)) > EXPORT_LIMIT) {
    throw new Problem(
      413,
      `An export holds up to ${EXPORT_LIMIT.toLocaleString('en-US')} entries. Choose fewer days.`,
    );
  }
  const { items } = await queryPage<AuditLine>(db, entries, {
    page: 1,
    pageSize: EXPORT_LIMIT + 1,
  });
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
