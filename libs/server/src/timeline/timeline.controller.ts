import {
  BROWSE_CHILDREN,
  BROWSE_HOMES,
  childTimelineShareQuery,
  deskReaders,
  READ_CHILDREN,
  timelineShareQuery,
  timelineShareSchema,
  type DeskName,
  type TimelineQuery,
} from '@hearth/contracts';
import { Controller, Get, Query, type Type } from '@nestjs/common';
import { reachChild } from '../access/children';
import { CurrentVisit, type HomeVisit, type Visit } from '../access/visit';
import { Operation } from '../http/operation';
import { Platform } from '../platform/platform';
import { readTimeline } from './read-timeline';
import type { TimelineSource } from './source';

/** A service's share of the timelines that the gateway merges. */
export function timelineController(service: DeskName, sources: TimelineSource[]): Type {
  @Controller()
  class TimelineController {
    constructor(private readonly platform: Platform) {}

    @Get('providers/:providerId/timeline')
    @Operation({
      id: `${service}.homeTimeline`,
      summary: "This service's share of a home's timeline",
      access: deskReaders[service] === READ_CHILDREN ? BROWSE_CHILDREN : BROWSE_HOMES,
      forTokens: false,
      response: timelineShareSchema,
    })
    async ofHome(
      @CurrentVisit() visit: HomeVisit,
      @Query({ schema: timelineShareQuery }) query: TimelineQuery,
    ) {
      const subject = { providerId: visit.home.id, timeZone: visit.home.timeZone };
      const db = this.platform.db.manager;
      return { items: await readTimeline(db, service, sources, visit, subject, query) };
    }

    // With the child in its path, each service's guard would audit the one read again.
    @Get('timeline')
    @Operation({
      id: `${service}.childTimeline`,
      summary: "This service's share of a child's timeline",
      access: BROWSE_CHILDREN,
      forTokens: false,
      response: timelineShareSchema,
    })
    async ofChild(
      @CurrentVisit() visit: Visit,
      @Query({ schema: childTimelineShareQuery })
      { childId, ...query }: TimelineQuery & { childId: string },
    ) {
      const db = this.platform.db.manager;
      await reachChild(db, visit, childId);
      const subject = { childId: childId.toLowerCase(), timeZone: visit.caller.agencyZone };
      return { items: await readTimeline(db, service, sources, visit, subject, query) };
    }
  }
  return TimelineController;
}
