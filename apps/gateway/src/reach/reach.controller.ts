import { BROWSE_HOMES } from '@hearth/contracts';
import { reachQuery, reachStampSchema, type ReachQuery } from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { reachStamp } from './reach-stamp';

@Controller()
export class ReachController {
  constructor(private readonly platform: Platform) {}

  @Get('session/reach')
  @Operation({
    id: 'session.reach',
    summary:
      "A stamp that changes when the caller's reach does. Like the clock, this does not count as use.",
    access: BROWSE_HOMES,
    response: reachStampSchema,
  })
  async stamp(@CurrentVisit() visit: Visit, @Query({ schema: reachQuery }) query: ReachQuery) {
    return {
      stamp: await reachStamp(this.platform.db.manager, this.platform.secretKey, visit, query),
    };
  }
}
