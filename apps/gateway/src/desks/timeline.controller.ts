import {
  BROWSE_CHILDREN,
  BROWSE_HOMES,
  newestEntriesFirst,
  timelinePosition,
  timelineQuery,
  timelineSchema,
  type Timeline,
  type TimelineQuery,
  type TimelineShare,
} from '@hearth/contracts';
import { CurrentVisit, type ChildVisit, type HomeVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Controller, Get, Query } from '@nestjs/common';
import { Services } from '../services/links';
import { askDesks, type Asking } from './merge';

@Controller()
export class TimelineController {
  constructor(private readonly services: Services) {}

  @Get('providers/:providerId/timeline')
  @Operation({
    id: 'timeline.ofHome',
    summary: 'What has happened in a home, the newest first',
    access: BROWSE_HOMES,
    forTokens: false,
    response: timelineSchema,
  })
  ofHome(@CurrentVisit() visit: HomeVisit, @Query({ schema: timelineQuery }) query: TimelineQuery) {
    return this.merged(visit, query, { path: `providers/${visit.home.id}/timeline` });
  }

  @Get('child/:childId/timeline')
  @Operation({
    id: 'timeline.ofChild',
    summary: 'What has happened to a child, in the homes that the caller reaches, the newest first',
    access: BROWSE_CHILDREN,
    forTokens: false,
    response: timelineSchema,
  })
  ofChild(
    @CurrentVisit() visit: ChildVisit,
    @Query({ schema: timelineQuery }) query: TimelineQuery,
  ) {
    return this.merged(visit, query, { path: 'timeline', query: { childId: visit.child.id } });
  }

  private async merged(
    visit: Visit,
    { kind, before, pageSize }: TimelineQuery,
    { path, query }: Asking,
  ): Promise<Timeline> {
    const { answers, unavailable } = await askDesks<TimelineShare>(this.services.links, visit, {
      path,
      query: { ...query, ...(kind && { kind }), ...(before && { before }) },
      // One more says whether there is another page.
      top: pageSize + 1,
    });
    const entries = newestEntriesFirst(answers.flatMap(({ items }) => items));
    const last = entries.length > pageSize ? entries[pageSize - 1] : undefined;
    const next = last ? timelinePosition(last) : null;
    return { items: entries.slice(0, pageSize), next, unavailable };
  }
}
