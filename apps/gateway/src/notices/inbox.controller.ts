import { pageQuery, type PageQuery } from '@hearth/contracts';
import {
  noticeSchema,
  noticesSchema,
  readThroughSchema,
  unreadNoticesSchema,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import type { output } from 'zod';
import { listNotices, openNotice, readThrough, unreadNotices } from './inbox';

@Controller('notices')
export class InboxController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'notices.list',
    summary: "The caller's notices, newest first",
    access: 'signed-in',
    response: noticesSchema,
  })
  list(@CurrentVisit() visit: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listNotices(this.platform.db.manager, visit, query);
  }

  @Get('unread')
  @Operation({
    id: 'notices.unread',
    summary: 'What the bell shows',
    access: 'signed-in',
    response: unreadNoticesSchema,
  })
  unread(@CurrentVisit() visit: Visit) {
    return unreadNotices(this.platform.db.manager, visit);
  }

  @Post('read')
  @Operation({ id: 'notices.readAll', summary: 'Mark notices as read', access: 'signed-in' })
  readAll(
    @CurrentVisit() visit: Visit,
    @Body({ schema: readThroughSchema }) { throughId }: output<typeof readThroughSchema>,
  ) {
    return readThrough(this.platform.db.manager, visit, throughId);
  }

  @Post(':id/read')
  @Operation({
    id: 'notices.read',
    summary: 'Mark a notice as read, with the others about the same record',
    access: 'signed-in',
    response: noticeSchema,
  })
  read(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return openNotice(this.platform.db.manager, visit, id);
  }
}
