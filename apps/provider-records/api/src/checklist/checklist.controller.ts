import { isAgency, pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import {
  APPLY,
  checklistSchema,
  newUploadSchema,
  READ_CHECKLIST,
  READ_CHECKS,
  SEND_TO_CHECKLIST,
  sentSchema,
  signatureSchema,
  type NewUpload,
  type Signature,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { sendFile } from '@hearth/server/files';
import { found, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { getSubmission, readChecklist } from './read-checklist';
import { getSent, listSent } from './read-submissions';
import { sendUpload, signSubmission, withdrawSubmission } from './submit';

@Controller('providers/:providerId/checklist')
export class ChecklistController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'checklist.get',
    summary: "What a home's license asks for, where each item stands, and the home's applications",
    access: READ_CHECKLIST,
    response: checklistSchema,
  })
  get(@CurrentVisit() visit: HomeVisit) {
    return readChecklist(this.platform.db.manager, visit);
  }

  @Get('submissions')
  @Operation({
    id: 'checklist.sent',
    summary: 'All that was sent for a home, also for items that have left its list',
    access: READ_CHECKS,
    response: pageOf(sentSchema),
  })
  sent(@CurrentVisit() visit: HomeVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listSent(this.platform.db.manager, visit, query);
  }

  @Post('submissions')
  @Operation({
    id: 'checklist.upload',
    summary: 'Send photos or files for an item',
    access: SEND_TO_CHECKLIST,
  })
  upload(@CurrentVisit() visit: HomeVisit, @Body({ schema: newUploadSchema }) body: NewUpload) {
    return this.platform.db.transaction((tx) => sendUpload(tx, visit, body));
  }

  @Get('submissions/:id/files/:fileId')
  @Operation({
    id: 'checklist.file',
    summary: 'Download a file that was sent for an item',
    access: READ_CHECKLIST,
    response: 'file',
  })
  async file(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Param('fileId') fileId: string,
  ) {
    const db = this.platform.db.manager;
    const submission = isAgency(visit.caller)
      ? await getSent(db, visit, id)
      : (await getSubmission(db, visit, id)).submission;
    const file = found(submission.files.find((one) => one.id === fileId.toLowerCase()));
    return sendFile(this.platform, visit, file.id);
  }

  @Post('submissions/:id/signature')
  @Operation({ id: 'checklist.sign', summary: 'Sign what was sent, as a caregiver', access: APPLY })
  sign(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: signatureSchema }) body: Signature,
  ) {
    return this.platform.db.transaction((tx) => signSubmission(tx, visit, id, body));
  }

  @Post('submissions/:id/withdrawal')
  @Operation({
    id: 'checklist.withdraw',
    summary: 'Take back what staff have not yet decided on',
    access: SEND_TO_CHECKLIST,
  })
  withdraw(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => withdrawSubmission(tx, visit, id));
  }
}
