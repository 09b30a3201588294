import {
  agreementSchema,
  agreementSummarySchema,
  archivedSchema,
} from '@hearth/agreements-contract';
import { pageOf, pageQuery, READ_CHILDREN, type PageQuery } from '@hearth/contracts';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { sendFile } from '@hearth/server/files';
import { CallerGone, found, Operation } from '@hearth/server/http';
import { pdfFileName, sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { listArchive } from '../archive/archive';
import { sealedFileId } from '../record/completing';
import { pdfName } from '../record/document';
import { getAgreement, listUnfinished, openAgreement, readAgreement } from './read-agreements';

const access = READ_CHILDREN;

@Controller('providers/:providerId')
export class AgreementsController {
  constructor(private readonly platform: Platform) {}

  @Get('agreements')
  @Operation({
    id: 'agreements.list',
    summary: "A home's agreements that are not completed, the waiting ones first",
    access,
    response: pageOf(agreementSummarySchema),
  })
  list(@CurrentVisit() visit: HomeVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listUnfinished(this.platform.db.manager, visit, query);
  }

  @Get('archive')
  @Operation({
    id: 'agreements.archive',
    summary: 'Its completed and its imported agreements, the latest first',
    access,
    response: pageOf(archivedSchema),
  })
  archive(@CurrentVisit() visit: HomeVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listArchive(this.platform.db.manager, visit, query);
  }

  @Get('agreements/:id')
  @Operation({
    id: 'agreements.get',
    summary: "One agreement. A family member's first look goes on its certificate.",
    access,
    response: agreementSchema,
  })
  get(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return readAgreement(this.platform.db.manager, visit, id);
  }

  @Get('agreements/:id/pdf')
  @Operation({
    id: 'agreements.pdf',
    summary: 'Its sealed PDF or, until it is completed, a copy as it stands',
    access,
    response: 'file',
  })
  async pdf(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @CallerGone() gone: AbortSignal,
  ) {
    const db = this.platform.db.manager;
    const { agreement, document } = await openAgreement(db, visit, id);
    return agreement.status === 'completed'
      ? sendFile(this.platform, visit, await sealedFileId(db, id), {
          name: pdfFileName(pdfName(agreement)),
        })
      : sendPdf(this.platform, visit, { ...pdfName(agreement), document }, gone);
  }

  @Get('agreements/:id/paper-copy')
  @Operation({
    id: 'agreements.paperCopy',
    summary: 'The copy that was signed on paper',
    access,
    response: 'file',
  })
  async paperCopy(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    const { paperId } = await getAgreement(this.platform.db.manager, visit, id);
    return sendFile(this.platform, visit, found(paperId));
  }
}
