import { BROWSE_CHILDREN, exportQuery, READ_CHILDREN, type SheetFormat } from '@hearth/contracts';
import { offeredQuery, offeredSchema } from '@hearth/forms-contract';
import { CurrentVisit, type HomeVisit, type Visit } from '@hearth/server/access';
import { CallerGone, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { readAsked } from '../licensing/asked';
import { readOffered } from './offered';
import { answersDownload } from './sheet';

@Controller()
export class CustomFormsController {
  constructor(private readonly platform: Platform) {}

  @Get('providers/:providerId/offered-forms')
  @Operation({
    id: 'custom-forms.offered',
    summary: "The agency's own forms that can be filled in for a home",
    access: READ_CHILDREN,
    response: offeredSchema,
  })
  async offered(
    @CurrentVisit() visit: HomeVisit,
    @Query({ schema: offeredQuery }) { brief }: { brief: boolean },
  ) {
    const db = this.platform.db.manager;
    return {
      ...(await readOffered(db, visit, brief)),
      asked: brief ? [] : await readAsked(db, visit),
    };
  }

  @Get('answers/:id')
  @Operation({
    id: 'custom-forms.answers',
    summary: "A spreadsheet of all answers to one of the agency's forms, by its design's id",
    access: BROWSE_CHILDREN,
    response: 'file',
  })
  answers(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Query({ schema: exportQuery }) { format }: { format: SheetFormat },
    @CallerGone() gone: AbortSignal,
  ) {
    return answersDownload(this.platform.db.manager, visit, id, format, gone);
  }
}
