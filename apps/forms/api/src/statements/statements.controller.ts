import {
  askedNotices,
  formatCents,
  pageOf,
  pageQuery,
  READ_RECORDS,
  type PageQuery,
} from '@hearth/contracts';
import {
  formPaths,
  MAIL_STATEMENTS,
  statementMailSchema,
  statementQuery,
  statementSchema,
  statementSummarySchema,
  yearQuery,
  yearSchema,
} from '@hearth/forms-contract';
import { CurrentVisit, Limiter, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { CallerGone, Operation, Problem } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { orderPdf, sendPdf } from '@hearth/server/outbox';
import { Platform, translatorOf } from '@hearth/server/platform';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { listStatements, readStatement, writeStatement, yearTotals } from './statements';

const access = READ_RECORDS;

/** In the caller's language. */
async function printed(db: Db, visit: HomeVisit, date: string) {
  const language = visit.caller.language ?? 'en';
  const t = translatorOf(language);
  const { total, document } = await writeStatement(db, visit, date, t);
  const about = [visit.home.name, date];
  return { total, pdf: { name: t('Payment statement'), about, document, language } };
}

@Controller('providers/:providerId')
export class StatementsController {
  private readonly mails: Limiter;

  constructor(private readonly platform: Platform) {
    this.mails = new Limiter(platform.db, 'statement-mail', 30);
  }

  @Get('statements')
  @Operation({
    id: 'statements.list',
    summary: "A home's statements, the latest first",
    access,
    response: pageOf(statementSummarySchema),
  })
  list(@CurrentVisit() visit: HomeVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listStatements(this.platform.db.manager, visit, query);
  }

  @Get('statement')
  @Operation({
    id: 'statements.get',
    summary: 'The statement of one payment date',
    access,
    response: statementSchema,
  })
  get(
    @CurrentVisit() visit: HomeVisit,
    @Query({ schema: statementQuery }) { date }: { date: string },
  ) {
    return readStatement(this.platform.db.manager, visit, date);
  }

  @Get('statement/pdf')
  @Operation({ id: 'statements.pdf', summary: 'The same as a PDF', access, response: 'file' })
  async pdf(
    @CurrentVisit() visit: HomeVisit,
    @Query({ schema: statementQuery }) query: { date: string },
    @CallerGone() gone: AbortSignal,
  ) {
    const { pdf } = await printed(this.platform.db.manager, visit, query.date);
    return sendPdf(this.platform, visit, pdf, gone);
  }

  @Post('statement/email')
  @Operation({
    id: 'statements.email',
    summary: "Mail it to the caller's own address",
    access: MAIL_STATEMENTS,
  })
  async email(
    @CurrentVisit() visit: HomeVisit,
    @Body({ schema: statementMailSchema }) { date }: { date: string },
  ) {
    const providerId = visit.home.id;
    const { pdf, total } = await printed(this.platform.db.manager, visit, date);
    const { id, email, language } = visit.caller;
    if (!email) throw new Problem(422, 'Your login has no email address. Add one under My login.');
    await this.mails.take(id);
    await this.platform.db.transaction(async (tx) => {
      const pdfId = await orderPdf(tx, { ...pdf, providerId });
      const link = `${formPaths.statement}?date=${date}&provider=${providerId}`;
      const title = { text: 'Payment statement of {{date, day}}', values: { date } };
      await notify(
        tx,
        { address: email, languages: [language ?? 'en'] },
        {
          ...{ kind: askedNotices, title, link, about: id, senderId: id },
          inFull: (t) => ({
            subject: t(title.text, title.values),
            text: t('The total is {{total}}.', { total: formatCents(total) }),
            fileIds: [pdfId],
          }),
        },
      );
      await audit(tx, visit, {
        action: 'file.download',
        providerId,
        section: 'statements',
        subjectId: pdfId,
      });
    });
  }

  @Get('payment-totals')
  @Operation({
    id: 'statements.year',
    summary: "A year's payments by month and by child",
    access,
    response: yearSchema,
  })
  year(@CurrentVisit() visit: HomeVisit, @Query({ schema: yearQuery }) { year }: { year: number }) {
    return yearTotals(this.platform.db.manager, visit, year);
  }
}
