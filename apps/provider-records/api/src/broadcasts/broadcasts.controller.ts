import { pageQuery, type PageQuery } from '@hearth/contracts';
import {
  audienceChoicesSchema,
  audienceSchema,
  audienceSizeSchema,
  broadcastSchema,
  broadcastsSchema,
  newBroadcastSchema,
  SEND_BROADCASTS as access,
  unreadHomesSchema,
  type BroadcastAudience,
  type NewBroadcast,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { audienceChoices, audienceSize } from './audience';
import { getBroadcast, listBroadcasts, listUnread } from './read-broadcasts';
import { sendBroadcast, withdrawBroadcast } from './send-broadcast';

@Controller('broadcasts')
export class BroadcastsController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'broadcasts.list',
    summary: 'The broadcasts to homes within reach, newest first',
    access,
    response: broadcastsSchema,
  })
  list(@CurrentVisit() visit: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listBroadcasts(this.platform.db.manager, visit, query);
  }

  @Get('audience')
  @Operation({
    id: 'broadcasts.choices',
    summary: 'The counties and workers to choose homes by',
    access,
    response: audienceChoicesSchema,
  })
  choices(@CurrentVisit() { reach }: Visit) {
    return audienceChoices(this.platform.db.manager, reach);
  }

  @Post('audience')
  @Operation({
    id: 'broadcasts.count',
    summary: 'How many homes a broadcast would go to. Nothing is sent.',
    access,
    response: audienceSizeSchema,
  })
  count(
    @CurrentVisit() { reach }: Visit,
    @Body({ schema: audienceSchema }) audience: BroadcastAudience,
  ) {
    return audienceSize(this.platform.db.manager, reach, audience);
  }

  @Post()
  @Operation({
    id: 'broadcasts.send',
    summary: 'Send a short notice to many homes',
    access,
    response: broadcastSchema,
    status: 201,
  })
  send(@CurrentVisit() visit: Visit, @Body({ schema: newBroadcastSchema }) body: NewBroadcast) {
    return this.platform.db.transaction((tx) => sendBroadcast(tx, visit, body));
  }

  @Get(':id')
  @Operation({
    id: 'broadcasts.get',
    summary: 'A broadcast, and how many homes have read it',
    access,
    response: broadcastSchema,
  })
  get(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return getBroadcast(this.platform.db.manager, visit, id);
  }

  @Get(':id/unread')
  @Operation({
    id: 'broadcasts.unread',
    summary: 'The homes that have not read it',
    access,
    response: unreadHomesSchema,
  })
  unread(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Query({ schema: pageQuery }) query: PageQuery,
  ) {
    return listUnread(this.platform.db.manager, visit, id, query);
  }

  @Post(':id/withdrawal')
  @Operation({
    id: 'broadcasts.withdraw',
    summary: 'Take it out of every inbox, and stop what has not been sent',
    access,
  })
  withdraw(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => withdrawBroadcast(tx, visit, id));
  }
}
