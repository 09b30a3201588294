import type { Reading } from '@hearth/children-contract';
import type { Page, PageQuery } from '@hearth/contracts';
import { publishedActors } from '@hearth/gateway-contract';
import { publishedMembers } from '@hearth/provider-records-contract';
import { homeInReach, type ChildVisit } from '@hearth/server/access';
import { AuditEntry } from '@hearth/server/audit';
import {
  and,
  arrayOf,
  coalesce,
  compare,
  countedPage,
  derived,
  is,
  isAmong,
  iso,
  isSet,
  lateral,
  lookUp,
  minOf,
  offsetOf,
  onlyIf,
  pick,
  readAll,
  rowsOf,
  scalar,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { partTitle } from './part-titles';

type Read = Table<Pick<AuditEntry, 'id' | 'at' | 'actorId' | 'childId'>>;

const PAUSE = sql`interval '30 minutes'`;

const isReading = ({ action }: Table<AuditEntry>) =>
  isAmong(action, ['child.read', 'file.download']);

const bySameReader = (read: Table<AuditEntry>, other: Read) =>
  and(isReading(read), is(read.childId, other.childId), is(read.actorId, other.actorId));

/** The same person read nothing of this child in the half hour before, or after. It takes one probe of an index. */
function pauses(side: 'before' | 'after', read: Read) {
  const near = rowsOf(AuditEntry);
  const [first, second] = side === 'before' ? [near, read] : [read, near];
  const close =
    side === 'before'
      ? sql<boolean>`${near.at} BETWEEN ${read.at} - ${PAUSE} AND ${read.at}`
      : sql<boolean>`${near.at} BETWEEN ${read.at} AND ${read.at} + ${PAUSE}`;
  const inOrder = sql<boolean>`(${first.at}, ${first.id}) < (${second.at}, ${second.id})`;
  const paused = select({ paused: sql.lit(false) })
    .from(near)
    .where(and(bySameReader(near, read), close, inOrder))
    .limit(1);
  // With IS NULL or NOT EXISTS, the planner expects so few rows that it goes through all of the child's.
  return coalesce(scalar(paused), sql.lit(true));
}

/** The last read of each visit. */
const lastReads = ({ child, reach }: ChildVisit, read: Table<AuditEntry>) =>
  select(pick(read, 'id', 'at', 'actorId', 'childId'))
    .from(read)
    .where(
      and(
        is(read.childId, child.id),
        homeInReach(
          reach,
          lookUp(publishedMembers, 'providerId', lookUp(publishedActors, 'memberId', read.actorId)),
        ),
        isReading(read),
        isSet(read.actorId),
        pauses('after', read),
      ),
    );

function firstReadOf(last: Read) {
  const read = rowsOf(AuditEntry);
  return select(pick(read, 'at'))
    .from(read)
    .where(and(bySameReader(read, last), compare(read.at, '<=', last.at), pauses('before', read)))
    .orderBy(read.at, 'desc')
    .limit(1);
}

function sectionsRead(first: Table<{ at: Date }>, last: Read) {
  const read = rowsOf(AuditEntry);
  const section = coalesce(
    onlyIf(is(read.action, sql.lit('file.download')), sql.lit('files')),
    read.section,
  );
  return select({ section })
    .from(read)
    .where(and(bySameReader(read, last), sql`${read.at} BETWEEN ${first.at} AND ${last.at}`))
    .groupBy(section)
    .orderBy(minOf(read.id));
}

/** The visits to a child's record, the latest first. The trail is read only as far back as the page and its count reach. */
export async function listReadings(
  db: Db,
  visit: ChildVisit,
  query: PageQuery,
): Promise<Page<Reading>> {
  const read = rowsOf(AuditEntry);
  const visits = lastReads(visit, read).orderBy(read.at, 'desc').orderBy(read.id, 'desc');
  const last = derived(visits.limit(query.pageSize).offset(offsetOf(query)));
  const first = lateral(firstReadOf(last));
  const ofActor = <Name extends 'name' | 'kind' | 'memberId'>(name: Name) =>
    lookUp(publishedActors, name, last.actorId);
  const rows = await readAll(
    db,
    select({
      id: sql<string>`${last.id}::text`,
      name: coalesce(lookUp(publishedMembers, 'name', ofActor('memberId')), ofActor('name')),
      kind: ofActor('kind'),
      from: iso(first.at),
      to: iso(last.at),
      sections: arrayOf(sectionsRead(first, last)),
    })
      .from(last, first)
      .orderBy(last.at, 'desc')
      .orderBy(last.id, 'desc'),
  );
  const items = rows.map(({ sections, ...reading }) => ({
    ...reading,
    parts: [...new Set(sections.map(partTitle))],
  }));
  return countedPage(db, visits, items, query);
}
