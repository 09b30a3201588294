import { MANAGE_AGENCY } from '@hearth/contracts';
import { guideSchema, testMailSchema } from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Post, Put } from '@nestjs/common';
import type { output } from 'zod';
import { moveGuide, sendTestMail } from './guide';
import { adoptSampleAgency } from './sample-agency';

const access = MANAGE_AGENCY;

@Controller('settings')
export class GuideController {
  constructor(private readonly platform: Platform) {}

  @Put('guide')
  @Operation({ id: 'guide.move', summary: "Keep one's place in a new portal's guide", access })
  move(
    @CurrentVisit() visit: Visit,
    @Body({ schema: guideSchema }) { step }: output<typeof guideSchema>,
  ) {
    return this.platform.db.transaction((tx) => moveGuide(tx, visit, step));
  }

  @Post('sample-agency')
  @Operation({
    id: 'guide.sampleAgency',
    summary: "Give a portal that has no agency yet the sample's name, phones, states and words",
    access,
  })
  sample(@CurrentVisit() visit: Visit) {
    return this.platform.db.transaction((tx) => adoptSampleAgency(tx, visit, 'look'));
  }

  @Post('test-mail')
  @Operation({
    id: 'guide.testMail',
    summary: 'Send the caller a test mail',
    access,
    response: testMailSchema,
  })
  testMail(@CurrentVisit() visit: Visit) {
    return this.platform.db.transaction((tx) => sendTestMail(tx, visit));
  }
}
