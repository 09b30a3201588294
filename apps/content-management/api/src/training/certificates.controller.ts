import { courseTotalsSchema, EDIT_CONTENT } from '@hearth/content-management-contract';
import { agencyToday, CurrentVisit, type Visit } from '@hearth/server/access';
import { countRows, is, isSet, readAll, rowsOf, select } from '@hearth/server/database';
import { CallerGone, Operation } from '@hearth/server/http';
import { sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Param } from '@nestjs/common';
import { getItem } from '../editing/read-items';
import { certificateOf } from './certificate';
import { Attempt } from './entities';

const access = EDIT_CONTENT;

/** For editors, who may know how a course is doing but not who took it. */
@Controller('edit/courses/:id')
export class CertificatesController {
  constructor(private readonly platform: Platform) {}

  @Get('totals')
  @Operation({
    id: 'content.courses.totals',
    summary: 'How many quizzes were taken and passed, by version',
    access,
    response: courseTotalsSchema,
  })
  async totals(@Param('id') id: string) {
    const attempt = rowsOf(Attempt);
    const items = await readAll(
      this.platform.db.manager,
      select({
        version: attempt.version,
        attempts: countRows(),
        passes: countRows(attempt.passed),
        certificates: countRows(isSet(attempt.pdfId)),
      })
        .from(attempt)
        .where(is(attempt.courseId, id))
        .groupBy(attempt.version)
        .orderBy(attempt.version, 'desc'),
    );
    return { items };
  }

  @Get('certificate')
  @Operation({
    id: 'content.courses.certificate',
    summary: "The newest version's certificate, made out to nobody",
    access,
    response: 'file',
  })
  async specimen(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @CallerGone() gone: AbortSignal,
  ) {
    const course = await getItem(this.platform.db.manager, { kind: 'courses', id });
    const nobody = {
      id: 'specimen',
      memberName: 'Name of the caregiver',
      date: agencyToday(visit),
    };
    const order = certificateOf(
      course,
      { ...nobody, version: course.version },
      visit.caller.language ?? 'en',
    );
    return sendPdf(this.platform, visit, order, gone);
  }
}
