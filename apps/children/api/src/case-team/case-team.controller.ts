import { teamMessageSchema } from '@hearth/children-contract';
import { referenceSchema, SEND_REQUESTS } from '@hearth/contracts';
import { CurrentVisit, type ChildVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Param, Post } from '@nestjs/common';
import type { output } from 'zod';
import { writeToMember } from './team-messages';

@Controller('providers/:providerId')
export class CaseTeamController {
  constructor(private readonly platform: Platform) {}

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
