import {
  APPLY,
  APPROVE_LICENSES,
  decisionSchema,
  moveSchema,
  newApplicationSchema,
  READ_CHECKS,
  VERIFY_CHECKS,
  withdrawalSchema,
  type Decision,
  type NewApplication,
  type NewMove,
  type Withdrawal,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { sendFile } from '@hearth/server/files';
import { found, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { approve, recommend } from './approve';
import { ApplicationStep } from './entities';
import { beginApplication, moveApplication, withdrawApplication } from './move';
import { readApplications } from './read-applications';

@Controller('providers/:providerId/applications')
export class ApplicationsController {
  constructor(private readonly platform: Platform) {}

  @Post()
  @Operation({
    id: 'applications.open',
    summary: 'Open an application for a first license, a renewal or a kinship approval',
    access: VERIFY_CHECKS,
  })
  open(
    @CurrentVisit() visit: HomeVisit,
    @Body({ schema: newApplicationSchema }) body: NewApplication,
  ) {
    return this.platform.db.transaction((tx) => beginApplication(tx, visit, body));
  }

  @Post(':id/steps')
  @Operation({
    id: 'applications.move',
    summary:
      'Hold, deny, withdraw, close or reopen it. A denial, and reopening after a decision, take a supervisor.',
    access: VERIFY_CHECKS,
  })
  move(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: moveSchema }) body: NewMove,
  ) {
    return this.platform.db.transaction((tx) => moveApplication(tx, visit, id, body));
  }

  @Post(':id/withdrawal')
  @Operation({ id: 'applications.withdraw', summary: "Withdraw one's own", access: APPLY })
  withdraw(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: withdrawalSchema }) body: Withdrawal,
  ) {
    return this.platform.db.transaction((tx) => withdrawApplication(tx, visit, id, body));
  }

  @Post(':id/recommendation')
  @Operation({
    id: 'applications.recommend',
    summary: 'Recommend a license, once the list is complete',
    access: VERIFY_CHECKS,
  })
  recommend(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: decisionSchema }) body: Decision,
  ) {
    return this.platform.db.transaction((tx) => recommend(tx, visit, id, body));
  }

  @Post(':id/approval')
  @Operation({
    id: 'applications.approve',
    summary: 'Approve what someone else recommended, which writes the license and its file',
    access: APPROVE_LICENSES,
  })
  approve(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: decisionSchema }) body: Decision,
  ) {
    return this.platform.db.transaction((tx) => approve(tx, visit, id, body));
  }

  @Get(':id/steps/:stepId/file')
  @Operation({
    id: 'applications.file',
    summary: 'Download the file as it stood at an approval',
    access: READ_CHECKS,
    response: 'file',
  })
  async file(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Param('stepId') stepId: string,
  ) {
    const db = this.platform.db.manager;
    const { steps } = found(
      (await readApplications(db, visit)).find((one) => one.id === id.toLowerCase()),
    );
    found(steps.find((one) => one.id === stepId.toLowerCase() && one.hasFile));
    const step = await db.findOneBy(ApplicationStep, { id: stepId, applicationId: id });
    return sendFile(this.platform, visit, found(step?.pdfId));
  }
}
