import { courseTotalsSchema, EDIT_CONTENT } from '@hearth/content-management-contract';
import { agencyToday } from '@hearth/contracts';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { CallerGone, Operation } from '@hearth/server/http';
import { sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Param } from '@nestjs/common';
import { getItem } from '../editing/read-items';
import { certificateOf } from './certificate';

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
    const items: unknown = await this.platform.db.query(
      `SELECT version, count(*) AS attempts, count(*) FILTER (WHERE passed) AS passes,
         count(pdf_id) AS certificates
       FROM content_management.attempts WHERE course_id = $1 GROUP BY version ORDER BY version DESC`,
      [id],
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
    const nobody = { id: 'specimen', memberName: 'Name of the caregiver', date: agencyToday() };
    const order = certificateOf(course, { ...nobody, version: course.version });
    return sendPdf(this.platform, visit, order, gone);
  }
}
