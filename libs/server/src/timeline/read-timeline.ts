import {
  can,
  newestEntriesFirst,
  READ_CHILDREN,
  type TimelineEntry,
  type TimelineQuery,
} from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { nameKnownTo } from '../access/children';
import { caseInReach, childInReach, homeInReach } from '../access/in-reach';
import { known } from '../access/known';
import type { Reach } from '../access/reach';
import type { Visit } from '../access/visit';
import { auditGlance } from '../audit/glance';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { and, coalesce, compare, is, iso, lookUp, NOW, NULL } from '../database/sql';
import { columnNamed, derived, every } from '../database/tables';
import { viewerOf } from '../requests/desk';
import type { TimelineSource, TimelineSubject } from './source';

interface Whose {
  providerId: Expression<string | null>;
  childId: Expression<string | null>;
  at: Expression<Date>;
}

/** Whoever asks for a child's timeline has been found to reach that child's record. */
function inReach(reach: Reach, { about }: TimelineSource, ofChild: boolean, item: Whose) {
  if (about === 'home' || (ofChild && about !== 'case')) return homeInReach(reach, item.providerId);
  return and(
    caseInReach(reach, item, item.at),
    about === 'child' && childInReach(reach, item.childId),
  );
}

/** The newest of one source. `key` sets its ids apart from those of every other. */
function entriesOf(
  source: TimelineSource,
  key: string,
  visit: Visit,
  subject: TimelineSubject,
  { before, pageSize }: TimelineQuery,
) {
  const item = derived(source.rows(viewerOf(visit), subject));
  const { providerId, at } = item;
  const childId =
    source.about === 'home'
      ? sql<null>`${NULL}::uuid`
      : columnNamed<string | null>(item, 'childId');
  const entryId = sql<string>`(${sql.lit(key)} || ${item.id}::text)`;
  const position = sql<string>`(${iso(at)} || '_' || ${entryId}) COLLATE "C"`;
  const shown = derived(
    select({ ...every(item), entryId, aboutChild: childId })
      .from(item)
      .where(
        and(
          subject.childId
            ? is(childId, subject.childId)
            : is(providerId, subject.providerId ?? null),
          inReach(visit.reach, source, Boolean(subject.childId), { providerId, childId, at }),
          compare(at, '<=', NOW),
          before && compare(position, '<', before),
        ),
      )
      .orderBy(position, 'desc')
      .limit(pageSize),
  );
  const ownName = lookUp(known.children.answer, 'name', shown.aboutChild);
  return select({
    ...every(shown),
    instant: iso(shown.at),
    day: sql<string>`(${shown.at} AT TIME ZONE ${subject.timeZone})::date`,
    providerName: lookUp(known.homes.answer, 'name', shown.providerId),
    childName: coalesce(
      subject.childId
        ? ownName
        : coalesce(nameKnownTo(shown.providerId, shown.aboutChild), ownName),
      '',
    ),
  }).from(shown);
}

function isAskedFor(source: TimelineSource, { caller }: Visit, { childId }: TimelineSubject) {
  if (source.permission && !can(caller, source.permission)) return false;
  return source.about === 'home' ? !childId : can(caller, READ_CHILDREN);
}

/** A service's newest entries before a position. What they show of a child's record is audited as a read of it. */
export async function readTimeline(
  db: Db,
  service: string,
  sources: TimelineSource[],
  visit: Visit,
  subject: TimelineSubject,
  query: TimelineQuery,
): Promise<TimelineEntry[]> {
  const bySource = await Promise.all(
    sources.map(async (source, index) => {
      if ((query.kind ?? source.kind) !== source.kind || !isAskedFor(source, visit, subject))
        return [];
      const items = await readAll(
        db,
        entriesOf(source, `${service}:${index}:`, visit, subject, query),
      );
      return items.map((item) => ({
        ...item,
        ...source.describe(item),
        id: item.entryId,
        kind: source.kind,
        at: item.instant,
        recordOf: source.about === 'child' ? item.aboutChild : null,
      }));
    }),
  );
  const entries = newestEntriesFirst(bySource.flat()).slice(0, query.pageSize);
  const read = subject.childId ? [subject.childId] : entries.flatMap((one) => one.recordOf ?? []);
  await auditGlance(db, visit, 'timeline', [...new Set(read)]);
  return entries;
}
