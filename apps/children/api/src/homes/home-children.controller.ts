import {
  currentChildrenSchema,
  pageOf,
  pageQuery,
  previousChildSchema,
  referenceSchema,
  teamMessageSchema,
  type PageQuery,
} from '@hearth/contracts';
import {
  CurrentVisit,
  found,
  Operation,
  Platform,
  type ChildVisit,
  type HomeVisit,
} from '@hearth/server';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import type { output } from 'zod';
import { writeToMember } from '../case-team/team-messages';
import {
  currentChildren,
  previousChild,
  previousChildren,
  upcomingRespites,
} from './home-children';

const access = 'children:read';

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
  async current(@CurrentVisit() { home }: HomeVisit) {
    const db = this.platform.db.manager;
    return {
      items: await currentChildren(db, home.id),
      upcoming: await upcomingRespites(db, home),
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

  @Post('children/:childId/case-team/:id/messages')
  @Operation({
    id: 'case-team.write',
    summary: 'Email a member of the case team',
    access: 'requests:send',
    response: referenceSchema,
    status: 201,
  })
  write(
    @CurrentVisit() visit: ChildVisit & HomeVisit,
    @Param('id') id: string,
    @Body({ schema: teamMessageSchema }) body: output<typeof teamMessageSchema>,
  ) {
    return this.platform.db.transaction((tx) => writeToMember(tx, visit, id, body));
  }
}
