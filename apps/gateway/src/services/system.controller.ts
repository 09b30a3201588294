import { pageQuery, systemStatusSchema, type PageQuery } from '@hearth/contracts';
import {
  audit,
  CurrentVisit,
  hasMailServer,
  iso,
  notFound,
  Operation,
  OutboxEntry,
  OWED,
  Platform,
  queryPage,
  type Visit,
} from '@hearth/server';
import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import { IsNull, MoreThan } from 'typeorm';
import { checkParts, Services } from './links';

const WAITING = `
  SELECT queue AS name, count(*) AS waiting, ${iso('min(created_at)')} AS oldest
  FROM ${OWED} GROUP BY queue ORDER BY queue`;

const FAILED = `
  SELECT id, queue, coalesce(payload ->> 'to', payload ->> 'name') AS about, failures,
    last_error AS "lastError", ${iso('created_at')} AS "createdAt"
  FROM shared.outbox WHERE done_at IS NULL AND failures > 0`;

@Controller('system')
export class SystemController {
  constructor(
    private readonly platform: Platform,
    private readonly services: Services,
  ) {}

  @Get()
  @Operation({
    id: 'system.status',
    summary: 'Which parts answer, and the mail and jobs that wait or have failed',
    access: 'system:read',
    response: systemStatusSchema,
  })
  async status(@Query({ schema: pageQuery }) query: PageQuery) {
    const { db } = this.platform;
    return {
      parts: await checkParts(this.platform, this.services),
      mailServer: await hasMailServer(db.manager),
      queues: await db.query<object[]>(WAITING),
      failed: await queryPage(
        db.manager,
        { select: FAILED, orderBy: 'created_at, id', parameters: [] },
        query,
      ),
    };
  }

  @Post('jobs/:id/retry')
  @Operation({
    id: 'system.retry',
    summary: 'Try a failed mail or job again now',
    access: 'system:read',
  })
  retry(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction(async (tx) => {
      const { affected } = await tx.update(
        OutboxEntry,
        { id, doneAt: IsNull(), failures: MoreThan(0) },
        { dueAt: new Date() },
      );
      if (!affected) throw notFound();
      await audit(tx, visit, { action: 'job.retry', subjectId: id });
    });
  }
}
