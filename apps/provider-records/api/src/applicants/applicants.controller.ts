import { WORK_LEADS as access } from '@hearth/forms-contract';
import {
  applicantPreviewSchema,
  applicantQuery,
  madeHomeSchema,
  newApplicantSchema,
  type ApplicantQuery,
  type NewApplicant,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { makeHome } from './make-home';
import { previewApplicant } from './on-record';

@Controller('applicants')
export class ApplicantsController {
  constructor(private readonly platform: Platform) {}

  @Get('preview')
  @Operation({
    id: 'applicants.preview',
    summary: 'What staff should know before they make a home from a lead',
    access,
    response: applicantPreviewSchema,
  })
  preview(
    @CurrentVisit() { reach }: Visit,
    @Query({ schema: applicantQuery }) query: ApplicantQuery,
  ) {
    return previewApplicant(this.platform.db.manager, reach, query);
  }

  @Post()
  @Operation({
    id: 'applicants.create',
    summary: 'Make a home from a lead, open its application and invite its applicants',
    access,
    response: madeHomeSchema,
  })
  create(@CurrentVisit() visit: Visit, @Body({ schema: newApplicantSchema }) body: NewApplicant) {
    return this.platform.db.transaction((tx) => makeHome(tx, visit, body));
  }
}
