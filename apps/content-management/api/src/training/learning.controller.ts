import {
  attemptSchema,
  courseSchema,
  learningSchema,
  progressSchema,
  readerQuery,
  resultSchema,
  TAKE_COURSES,
  type NewAttempt,
  type Progress,
  type ReaderQuery,
} from '@hearth/content-management-contract';
import { CurrentVisit, type HomeVisit, type Visit } from '@hearth/server/access';
import { sendFile } from '@hearth/server/files';
import { CallerGone, found, Operation } from '@hearth/server/http';
import { sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { certificateOf, courseOf } from './certificate';
import { Attempt } from './entities';
import { getCourse, keepPlace, learningOf, takeQuiz } from './learning';

const access = TAKE_COURSES;
const HOME = 'providers/:providerId';

@Controller()
export class LearningController {
  constructor(private readonly platform: Platform) {}

  @Get('courses/:id')
  @Operation({
    id: 'courses.get',
    summary: 'A course with its modules and questions',
    access: 'signed-in',
    response: courseSchema,
  })
  course(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Query({ schema: readerQuery }) query: ReaderQuery,
  ) {
    return getCourse(this.platform.db.manager, visit, id, query);
  }

  @Get(`${HOME}/learning`)
  @Operation({
    id: 'courses.learning',
    summary: 'Who can take a course, where each stopped, and what they have passed',
    access,
    response: learningSchema,
  })
  learning(@CurrentVisit() { home }: HomeVisit) {
    return learningOf(this.platform.db.manager, home.id);
  }

  @Put(`${HOME}/progress`)
  @Operation({ id: 'courses.keepPlace', summary: 'Note where a person is in a course', access })
  keepPlace(@CurrentVisit() visit: HomeVisit, @Body({ schema: progressSchema }) body: Progress) {
    return keepPlace(this.platform.db.manager, visit, body);
  }

  @Post(`${HOME}/attempts`)
  @Operation({
    id: 'courses.attempt',
    summary: 'Have a quiz marked. A first pass earns the certificate and the credit.',
    access,
    response: resultSchema,
    status: 201,
  })
  attempt(@CurrentVisit() visit: HomeVisit, @Body({ schema: attemptSchema }) body: NewAttempt) {
    return this.platform.db.transaction((tx) => takeQuiz(tx, visit, body));
  }

  @Get(`${HOME}/attempts/:id`)
  @Operation({ id: 'courses.result', summary: 'A marked quiz', access, response: resultSchema })
  async result(@CurrentVisit() { home }: HomeVisit, @Param('id') id: string) {
    return found(await this.platform.db.manager.findOneBy(Attempt, { id, providerId: home.id }));
  }

  @Get(`${HOME}/attempts/:id/certificate`)
  @Operation({
    id: 'courses.certificate',
    summary: 'The certificate of an attempt that earned credit, in the language of the caller',
    access,
    response: 'file',
  })
  async certificate(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @CallerGone() gone: AbortSignal,
  ) {
    const pass = await this.result(visit, id);
    const onRecord = found(pass.pdfId);
    const language = visit.caller.language ?? 'en';
    if (language === 'en') return sendFile(this.platform, visit, onRecord);
    const course = await courseOf(this.platform.db.manager, pass);
    return sendPdf(this.platform, visit, certificateOf(course, pass, language), gone);
  }
}
