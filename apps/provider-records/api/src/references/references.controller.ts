import {
  newReferenceSchema,
  READ_CHECKS,
  refereeSchema,
  SEND_TO_CHECKLIST,
  type NewReference,
  type Referee,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { CallerGone, Operation } from '@hearth/server/http';
import { sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put } from '@nestjs/common';
import { askReference, correctReferee, remindReference } from './ask';
import { referenceDocument } from './document';

@Controller('providers/:providerId/checklist/references')
export class ReferencesController {
  constructor(private readonly platform: Platform) {}

  @Post()
  @Operation({
    id: 'references.ask',
    summary: 'Ask someone for a reference, by a mail with a link',
    access: SEND_TO_CHECKLIST,
  })
  ask(@CurrentVisit() visit: HomeVisit, @Body({ schema: newReferenceSchema }) body: NewReference) {
    const { db, secretKey } = this.platform;
    return db.transaction((tx) => askReference(tx, secretKey, visit, body));
  }

  @Get(':id/pdf')
  @Operation({
    id: 'references.pdf',
    summary: 'Download what a reference answered, as a PDF',
    access: READ_CHECKS,
    response: 'file',
  })
  async pdf(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @CallerGone() gone: AbortSignal,
  ) {
    const document = await referenceDocument(this.platform.db.manager, visit, id);
    return sendPdf(
      this.platform,
      visit,
      { name: 'Reference', about: [visit.home.name], document },
      gone,
    );
  }

  @Put(':id')
  @Operation({
    id: 'references.correct',
    summary: 'Correct the name or the address of someone who has not answered',
    access: SEND_TO_CHECKLIST,
  })
  correct(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: refereeSchema }) body: Referee,
  ) {
    const { db, secretKey } = this.platform;
    return db.transaction((tx) => correctReferee(tx, secretKey, visit, { ...body, id }));
  }

  @Post(':id/reminder')
  @Operation({
    id: 'references.remind',
    summary: 'Mail them again, which starts their time to answer anew',
    access: SEND_TO_CHECKLIST,
  })
  remind(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    const { db, secretKey } = this.platform;
    return db.transaction((tx) => remindReference(tx, secretKey, visit, id));
  }
}
