import { currentChildrenSchema, previousChildSchema } from '@hearth/children-contract';
import { pageOf, pageQuery, READ_CHILDREN, type PageQuery } from '@hearth/contracts';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { found, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import {
  currentChildren,
  previousChild,
  previousChildren,
  upcomingRespites,
} from './home-children';

const access = READ_CHILDREN;

@Controller('providers/:providerId')
export class HomeChildrenController {
  constructor(private readonly platform: Platform) {}

  @Get('children')
  @Operation({
    id: 'placed.children.list',
    summary:
      'The children who are placed in a home now, also for respite, and the respites to come',
    access,
    response: currentChildrenSchema,
  })
  async current(@CurrentVisit() visit: HomeVisit) {
    const db = this.platform.db.manager;
    return {
      ...(await currentChildren(db, visit)),
      upcoming: await upcomingRespites(db, visit),
    };
  }

  @Get('previous-children')
  @Operation({
    id: 'previousChildren.list',
    summary: 'The children who have left a home',
    access,
    response: pageOf(previousChildSchema),
  })
  previous(@CurrentVisit() visit: HomeVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return previousChildren(this.platform.db.manager, visit, query);
  }

  @Get('previous-children/:id')
  @Operation({
    id: 'previousChildren.get',
    summary: 'One of them',
    access,
    response: previousChildSchema,
  })
  async one(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return found(await previousChild(this.platform.db.manager, visit, id));
  }
}
