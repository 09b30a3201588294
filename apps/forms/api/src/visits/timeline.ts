import { joinNames, verbatim } from '@hearth/contracts';
import { formPaths, VISIT } from '@hearth/forms-contract';
import { and, compare, coalesce, pick, select, startOfDay } from '@hearth/server/database';
import { timelineSource, type TimelineSubject } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { visitRows } from './entities';
import { namesIn } from './read-visits';
import { namesChild, stands, visitInSight } from './sight';

/** So many characters of a note are shown. */
const OPENING = 120;

function happened(sign: '=' | '<>', viewer: Viewer, { childId, timeZone }: TimelineSubject) {
  const row = visitRows();
  const noon = sql<Date>`${startOfDay(row.date, timeZone)} + interval '12 hours'`;
  return select({
    ...pick(row, 'id', 'providerId', 'contact', 'status', 'worker'),
    childId: sql<string | null>`${childId ? sql`${childId}::uuid` : sql`(${row.about})[1]`}`,
    at: sql<Date>`CASE WHEN (${row.createdAt} AT TIME ZONE ${timeZone})::date = ${row.date} THEN ${row.createdAt} ELSE ${noon} END`,
    names: namesIn(row),
    allAlone: sql<boolean>`${row.seenWithOthers} = '{}'`,
    opening: sql<string>`left(${coalesce(row.narrative, sql.lit(''))}, ${sql.lit(OPENING + 1)})`,
  })
    .from(row)
    .where(
      and(
        compare(row.contact, sign, sql.lit(VISIT)),
        childId && namesChild(row, childId),
        stands(row),
        visitInSight(viewer, row),
      ),
    );
}

const titles = {
  waiting: { text: 'Visit, with the supervisor' },
  returned: { text: 'Visit, returned' },
  approved: { text: 'Visit, approved' },
};

const visitTimeline = timelineSource({
  kind: 'visits',
  about: 'case',
  rows: (viewer: Viewer, subject: TimelineSubject) => happened('=', viewer, subject),
  describe: ({ id, status, names, allAlone }) => ({
    title: status ? titles[status] : { text: 'Visit' },
    detail:
      names.length > 0
        ? {
            text: allAlone ? 'Seen alone: {{names}}' : 'Seen: {{names}}',
            values: { names: joinNames(names) },
          }
        : { text: 'No child was seen' },
    link: `${formPaths.viewVisit}?id=${id}`,
  }),
});

const noteTimeline = timelineSource({
  kind: 'notes',
  about: 'case',
  rows: (viewer: Viewer, subject: TimelineSubject) => happened('<>', viewer, subject),
  describe: ({ id, contact, worker, opening }) => ({
    title: {
      text: worker ? '{{contact, term}}, noted by {{name}}' : '{{contact, term}}',
      values: { contact, name: worker ?? '' },
    },
    detail: verbatim(opening.length > OPENING ? `${opening.replace(/\s+\S*$/, '')}…` : opening),
    link: `${formPaths.viewVisit}?id=${id}`,
  }),
});

export const visitTimelines = [visitTimeline, noteTimeline];
