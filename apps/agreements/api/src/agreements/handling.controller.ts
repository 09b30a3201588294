import {
  acknowledgementSchema,
  HANDLE_AGREEMENTS,
  issueChoicesSchema,
  issueSchema,
  paperCopySchema,
  withdrawalSchema,
  type Issue,
  type Withdrawal,
} from '@hearth/agreements-contract';
import { referenceSchema } from '@hearth/contracts';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import type { output } from 'zod';
import { acknowledge } from '../record/completing';
import { offeredTemplates, usualTemplateId } from '../templates/templates';
import { issuablePlacements, issueByHand } from './issuing';
import { getAgreement, referenceOf } from './read-agreements';
import { filePaper, type PaperCopy } from './signing';
import { withdraw } from './withdrawing';

const access = HANDLE_AGREEMENTS;

/** What staff do. */
@Controller('providers/:providerId')
export class HandlingController {
  constructor(private readonly platform: Platform) {}

  @Get('issue-choices')
  @Operation({
    id: 'agreements.choices',
    summary: 'The placements and templates that an agreement can be issued for',
    access,
    response: issueChoicesSchema,
  })
  async choices(@CurrentVisit() visit: HomeVisit) {
    const db = this.platform.db.manager;
    const templates = await offeredTemplates(db);
    const placements = await issuablePlacements(db, visit);
    return {
      templates,
      usualTemplateId: usualTemplateId(templates, visit.home.state),
      placements: placements.map(({ id, childName }) => ({ id, name: childName })),
    };
  }

  @Post('agreements')
  @Operation({
    id: 'agreements.issue',
    summary: 'Issue an agreement by hand. It replaces one that is unsigned, or has an old rate.',
    access,
    response: referenceSchema,
    status: 201,
  })
  issue(@CurrentVisit() visit: HomeVisit, @Body({ schema: issueSchema }) body: Issue) {
    return this.platform.db.transaction(async (tx) => {
      await issueByHand(tx, visit, body);
      return { reference: referenceOf(await getAgreement(tx, visit, body.id)) };
    });
  }

  @Post('agreements/:id/acknowledgement')
  @Operation({
    id: 'agreements.acknowledge',
    summary: 'Acknowledge a signed agreement, which completes and seals it',
    access,
  })
  acknowledge(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: acknowledgementSchema }) body: output<typeof acknowledgementSchema>,
  ) {
    return this.platform.db.transaction((tx) => acknowledge(tx, visit, id, body));
  }

  @Post('agreements/:id/withdrawal')
  @Operation({ id: 'agreements.withdraw', summary: 'Withdraw one that is not completed', access })
  withdraw(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: withdrawalSchema }) body: Withdrawal,
  ) {
    return this.platform.db.transaction(async (tx) =>
      withdraw(tx, visit, await getAgreement(tx, visit, id), body),
    );
  }

  @Post('agreements/:id/paper-copy')
  @Operation({ id: 'agreements.filePaper', summary: 'File a copy signed on paper', access })
  filePaper(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: paperCopySchema }) body: PaperCopy,
  ) {
    return filePaper(this.platform, visit, id, body);
  }
}
