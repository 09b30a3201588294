import { pageQuery, type PageQuery } from '@hearth/contracts';
import { READ_SYSTEM, systemStatusSchema } from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { chainProgress, lastBackup } from '@hearth/server/audit';
import { coalesce, iso, readOne, select } from '@hearth/server/database';
import { Operation } from '@hearth/server/http';
import { mailServerIsThere } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import { checkParts, Services } from '../services/links';
import { dismiss, listFailed, listQueues, retry } from './jobs';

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
    access: READ_SYSTEM,
    response: systemStatusSchema,
  })
  async status(@CurrentVisit() { reach }: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    const { db } = this.platform;
    const facts = await readOne(
      db.manager,
      select({
        lastBackupAt: iso(lastBackup()),
        auditChain: chainProgress(),
        mailServer: coalesce(mailServerIsThere(), false),
      }).from(),
    );
    return {
      parts: await checkParts(this.platform, this.services),
      ...facts,
      queues: await listQueues(db.manager),
      failed: await listFailed(db.manager, reach, query),
    };
  }

  @Post('jobs/:id/retry')
  @Operation({
    id: 'system.retry',
    summary: 'Try a failed mail or job again now',
    access: READ_SYSTEM,
    forTokens: false,
  })
  retry(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => retry(tx, visit, id));
  }

  @Post('jobs/retry')
  @Operation({
    id: 'system.retryAll',
    summary: 'Try all failed mail and jobs again now',
    access: READ_SYSTEM,
    forTokens: false,
  })
  retryAll(@CurrentVisit() visit: Visit) {
    return this.platform.db.transaction((tx) => retry(tx, visit));
  }

  @Post('jobs/:id/dismiss')
  @Operation({
    id: 'system.dismiss',
    summary: 'Take a mail or PDF that was given up off the list',
    access: READ_SYSTEM,
    forTokens: false,
  })
  dismiss(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => dismiss(tx, visit, id));
  }
}
