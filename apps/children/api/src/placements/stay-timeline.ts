import { childPaths, publishedStays, type StayKind } from '@hearth/children-contract';
import { verbatim, type Phrase } from '@hearth/contracts';
import {
  and,
  is,
  isNull,
  isSet,
  onlyIf,
  pick,
  rowsOf,
  select,
  startOfDay,
} from '@hearth/server/database';
import { timelineSource, type TimelineSubject } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';

type Edge = 'begin' | 'end';

const titles: Record<StayKind, Record<Edge, Phrase>> = {
  Primary: { begin: { text: '{{name}} was placed' }, end: { text: "{{name}}'s placement ended" } },
  Respite: {
    begin: { text: '{{name}} came for respite' },
    end: { text: "{{name}}'s respite ended" },
  },
};

const stayEdges = (edge: Edge) =>
  timelineSource({
    kind: 'placements',
    about: 'stay',
    rows(_viewer: Viewer, { childId, timeZone }: TimelineSubject) {
      const stay = rowsOf(publishedStays);
      // A stay has no time of day. On the day of a move the end comes first, but never before its own beginning.
      const turn = edge === 'begin' ? sql`1` : sql`2 * (${is(stay.endDate, stay.beginDate)})::int`;
      const day = startOfDay(edge === 'begin' ? stay.beginDate : stay.endDate, timeZone);
      return select({
        ...pick(stay, 'id', 'providerId', 'childId'),
        stayKind: stay.kind,
        at: sql<Date>`${day} + ${turn} * interval '1 millisecond'`,
        facility: onlyIf(isNull(stay.providerId), stay.place),
        hasLeftHome: childId ? sql.lit(false) : stay.ended,
      })
        .from(stay)
        .where(and(edge === 'end' && and(stay.ended, isSet(stay.endDate))));
    },
    describe({ stayKind, childId, childName, facility, hasLeftHome }) {
      const record = stayKind === 'Primary' ? childPaths.placementHistory : childPaths.respites;
      return {
        title: { ...titles[stayKind][edge], values: { name: childName } },
        detail: facility ? verbatim(facility) : undefined,
        link: hasLeftHome ? childPaths.previousChildren : `${record}?child=${childId}&provider=`,
      };
    },
  });

/** The published stays are those that took place, so none that was canceled or entered by mistake. */
export const stayTimeline = [stayEdges('begin'), stayEdges('end')];
