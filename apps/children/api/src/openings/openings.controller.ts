import { openingSchema, READ_OPENINGS } from '@hearth/children-contract';
import { pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import { CurrentVisit, type ChildVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { listOpenings } from './openings';

@Controller('children/:childId/openings')
export class OpeningsController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'children.openings',
    summary: "Who has opened a child's record, the latest first",
    access: READ_OPENINGS,
    response: pageOf(openingSchema),
  })
  list(@CurrentVisit() { child }: ChildVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listOpenings(this.platform.db.manager, child.id, query);
  }
}
