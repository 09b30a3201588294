import { sentTeamMessageSchema, teamMessageSchema } from '@hearth/children-contract';
import {
  conversationsSchema,
  pageQuery,
  READ_CHILDREN,
  referenceSchema,
  SEND_REQUESTS,
  type PageQuery,
} from '@hearth/contracts';
import { CurrentVisit, type ChildVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import type { output } from 'zod';
import { listSent, readSent } from './sent-messages';
import { writeToMember } from './team-messages';

@Controller('providers/:providerId')
export class CaseTeamController {
  constructor(private readonly platform: Platform) {}

  @Get('team-messages')
  @Operation({
    id: 'case-team.listSent',
    summary: 'What a home has written to case teams, the newest first',
    access: READ_CHILDREN,
    response: conversationsSchema,
  })
  list(@CurrentVisit() visit: HomeVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listSent(this.platform.db.manager, visit, query);
  }

  @Get('team-messages/:id')
  @Operation({
    id: 'case-team.getSent',
    summary: 'Read one of those messages',
    access: READ_CHILDREN,
    response: sentTeamMessageSchema,
  })
  get(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return readSent(this.platform.db.manager, visit, id);
  }

  @Post('children/:childId/case-team/:id/messages')
  @Operation({
    id: 'case-team.write',
    summary: 'Email a member of the case team',
    access: SEND_REQUESTS,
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
