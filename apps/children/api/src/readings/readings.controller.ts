import { readingSchema, LIST_READINGS } from '@hearth/children-contract';
import { pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import { CurrentVisit, type ChildVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { listReadings } from './readings';

@Controller('children/:childId/readings')
export class ReadingsController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'children.readings',
    summary: "Who has opened a child's record, the latest first",
    access: LIST_READINGS,
    response: pageOf(readingSchema),
  })
  list(@CurrentVisit() visit: ChildVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listReadings(this.platform.db.manager, visit, query);
  }
}
