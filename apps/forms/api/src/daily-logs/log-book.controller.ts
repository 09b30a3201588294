import { READ_CHILDREN } from '@hearth/contracts';
import {
  logDaysQuery,
  logDaysSchema,
  logRangeQuery,
  type LogDaysQuery,
  type LogRange,
} from '@hearth/forms-contract';
import { aboutChild, CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { CallerGone, Operation } from '@hearth/server/http';
import { sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { logBook, logDays } from './daily-logs';

@Controller('providers/:providerId/log-book')
export class LogBookController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'logBook.days',
    summary: 'The logs and drafts of some days, about one child or all',
    access: READ_CHILDREN,
    response: logDaysSchema,
  })
  days(@CurrentVisit() visit: HomeVisit, @Query({ schema: logDaysQuery }) query: LogDaysQuery) {
    return logDays(this.platform.db.manager, visit, query);
  }

  @Get('pdf')
  @Operation({
    id: 'logBook.pdf',
    summary: "One PDF of a child's logs, for up to a year",
    access: READ_CHILDREN,
    response: 'file',
  })
  async pdf(
    @CurrentVisit() visit: HomeVisit,
    @Query({ schema: logRangeQuery }) range: LogRange,
    @CallerGone() gone: AbortSignal,
  ) {
    const book = await logBook(this.platform.db.manager, visit, range);
    return sendPdf(this.platform, aboutChild(visit, range.child), book, gone);
  }
}
