import {
  childReachSchema,
  newOpeningSchema,
  OPEN_WITH_REASON,
  openingSchema,
  REVIEW_OPENINGS,
  type NewOpening,
} from '@hearth/children-contract';
import { BROWSE_CHILDREN, pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { closeChild, openChild, readChildReach } from './open-child';
import { listOpenings, reviewOpening } from './review-openings';

/** No path here has a `{childId}`, with which the guard would stop the very people whom these are for. */
@Controller()
export class OpeningsController {
  constructor(private readonly platform: Platform) {}

  @Get('reach/:id')
  @Operation({
    id: 'children.reach',
    summary: "A child's name and worker, and whether the record is open to the caller",
    access: BROWSE_CHILDREN,
    response: childReachSchema,
  })
  reach(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return readChildReach(this.platform.db.manager, visit, id);
  }

  @Post('openings')
  @Operation({
    id: 'openings.open',
    summary: 'Open the record of a child outside your caseload, for 12 hours',
    access: OPEN_WITH_REASON,
  })
  async open(@CurrentVisit() visit: Visit, @Body({ schema: newOpeningSchema }) body: NewOpening) {
    await this.platform.db.transaction((tx) => openChild(tx, visit, body));
  }

  @Post('openings/:id/end')
  @Operation({ id: 'openings.close', summary: 'Close it again sooner', access: OPEN_WITH_REASON })
  close(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => closeChild(tx, visit, id));
  }

  @Get('openings')
  @Operation({
    id: 'openings.list',
    summary: "The records that a supervisor's team has opened with a reason or, for an Admin, all",
    access: REVIEW_OPENINGS,
    response: pageOf(openingSchema),
  })
  list(@CurrentVisit() visit: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listOpenings(this.platform.db.manager, visit, query);
  }

  @Post('openings/:id/review')
  @Operation({ id: 'openings.review', summary: 'Mark one as reviewed', access: REVIEW_OPENINGS })
  review(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => reviewOpening(tx, visit, id));
  }
}
