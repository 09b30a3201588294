import {
  MATCH_HOMES,
  matchQuery,
  matchSchema,
  newPlacementSchema,
  placementCorrectionSchema,
  placementEndSchema,
  reopeningSchema,
  type MatchQuery,
  type NewPlacement,
  type PlacementEnd,
} from '@hearth/children-contract';
import { EDIT_RECORDS, pageOf, type Confirmed, type RowChange } from '@hearth/contracts';
import { CurrentVisit, type ChildVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { findMatches } from '../matching/matches';
import { correctStay, endStay } from './correcting';
import { followStays } from './following';
import { confirmingLostDays } from './left-outside';
import { placeChild } from './placing';
import { reopenStay } from './undoing';

const access = EDIT_RECORDS;

@Controller('children/:childId')
export class PlacementsController {
  constructor(private readonly platform: Platform) {}

  private changing(visit: ChildVisit, change: (tx: Db) => Promise<void>, confirmed?: string[]) {
    return this.platform.db.transaction(async (tx) => {
      const childIds = [visit.child.id];
      await confirmingLostDays(tx, visit, { childIds, confirmed }, () => change(tx));
      await followStays(tx, visit, childIds);
    });
  }

  @Get('matches')
  @Operation({
    id: 'placements.matches',
    summary: 'Homes for this child, the best first, each with its reasons and warnings',
    access: MATCH_HOMES,
    response: pageOf(matchSchema),
  })
  matches(@CurrentVisit() visit: ChildVisit, @Query({ schema: matchQuery }) query: MatchQuery) {
    return findMatches(this.platform.db.manager, visit, query);
  }

  @Post('placements')
  @Operation({
    id: 'placements.start',
    summary: 'Place or move a child, start a respite, or add a past stay',
    access,
  })
  start(
    @CurrentVisit() visit: ChildVisit,
    @Body({ schema: newPlacementSchema }) body: NewPlacement,
  ) {
    return this.changing(visit, (tx) => placeChild(tx, visit, body), body.confirmed);
  }

  @Put('placements/:id')
  @Operation({ id: 'placements.correct', summary: 'Correct a placement', access })
  correct(
    @CurrentVisit() visit: ChildVisit,
    @Param('id') id: string,
    @Body({ schema: placementCorrectionSchema }) { confirmed, ...body }: RowChange & Confirmed,
  ) {
    return this.changing(visit, (tx) => correctStay(tx, visit, id, body), confirmed);
  }

  @Post('placements/:id/end')
  @Operation({
    id: 'placements.end',
    summary: "End a placement, and with it the home's access. As a mistake, undo it.",
    access,
  })
  end(
    @CurrentVisit() visit: ChildVisit,
    @Param('id') id: string,
    @Body({ schema: placementEndSchema }) body: PlacementEnd,
  ) {
    return this.changing(visit, (tx) => endStay(tx, visit, id, body), body.confirmed);
  }

  @Post('placements/:id/reopening')
  @Operation({
    id: 'placements.reopen',
    summary: 'Take back the end of a placement or a respite, with what it changed',
    access,
  })
  reopen(
    @CurrentVisit() visit: ChildVisit,
    @Param('id') id: string,
    @Body({ schema: reopeningSchema }) { version }: { version: number },
  ) {
    return this.changing(visit, (tx) => reopenStay(tx, visit, id, version));
  }
}
