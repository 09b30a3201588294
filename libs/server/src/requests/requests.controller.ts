import {
  ANSWER_REQUESTS,
  deskReaders,
  MARK_REQUESTS_READ,
  newRequestSchema,
  outcomeSchema,
  pageOf,
  progressSchema,
  replySchema,
  requestQuery,
  requestSchema,
  requestSummarySchema,
  seenQuery,
  SEND_REQUESTS,
  threadQuery,
  type NewRequest,
  type Outcome,
  type Reply,
  type RequestQuery,
  type SeenQuery,
  type ThreadQuery,
} from '@hearth/contracts';
import { Body, Controller, Delete, Get, Param, Post, Put, Query, type Type } from '@nestjs/common';
import { aboutChild, CurrentVisit, type HomeVisit } from '../access/visit';
import { audit } from '../audit/audit';
import { sendFile } from '../files/downloads';
import { Operation } from '../http/operation';
import { Platform } from '../platform/platform';
import type { Desk } from './desk';
import { findRequest, getThread, listRequests, reachAttachment } from './read-requests';
import { putBack, setAside } from './set-aside';
import { markRead } from './unread';
import { answerRequest, openRequest } from './write-requests';

export function requestsController(desk: Desk): Type {
  @Controller('providers/:providerId/requests')
  class RequestsController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      id: `${desk.service}.requests.list`,
      summary: "List a home's requests: unread, then open, then the newest",
      access: deskReaders[desk.service],
      response: pageOf(requestSummarySchema),
    })
    list(@CurrentVisit() visit: HomeVisit, @Query({ schema: requestQuery }) query: RequestQuery) {
      return listRequests(this.platform.db.manager, desk, visit, query);
    }

    @Post()
    @Operation({
      id: `${desk.service}.requests.open`,
      summary: "Ask for an update or an addition, or write to the home's worker or to the home",
      access: SEND_REQUESTS,
      response: requestSchema,
      status: 201,
    })
    open(@CurrentVisit() visit: HomeVisit, @Body({ schema: newRequestSchema }) body: NewRequest) {
      return this.platform.db.transaction((tx) => openRequest(tx, desk, visit, body));
    }

    @Get(':id')
    @Operation({
      id: `${desk.service}.requests.get`,
      summary: 'Read a request and its thread',
      access: deskReaders[desk.service],
      response: requestSchema,
    })
    async get(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Query({ schema: threadQuery }) query: ThreadQuery,
    ) {
      const db = this.platform.db.manager;
      const thread = await getThread(db, desk, visit, id, query);
      const { childId } = thread;
      if (childId)
        await audit(db, visit, {
          action: 'child.read',
          providerId: visit.home.id,
          childId,
          section: 'requests',
          subjectId: id,
        });
      return thread;
    }

    @Get(':id/progress')
    @Operation({
      id: `${desk.service}.requests.progress`,
      summary: 'Ask whether a thread has changed, without reading it',
      access: deskReaders[desk.service],
      response: progressSchema,
    })
    progress(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
      return findRequest(this.platform.db.manager, desk, visit, id);
    }

    @Post(':id/replies')
    @Operation({
      id: `${desk.service}.requests.reply`,
      summary: 'Reply. That reopens a request which is closed.',
      access: SEND_REQUESTS,
      response: requestSchema,
      status: 201,
    })
    reply(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Body({ schema: replySchema }) body: Reply,
    ) {
      return this.platform.db.transaction((tx) => answerRequest(tx, desk, visit, id, body));
    }

    @Post(':id/outcome')
    @Operation({
      id: `${desk.service}.requests.close`,
      summary: 'Close a request as done or declined. Done makes the proposed row, if there is one.',
      access: ANSWER_REQUESTS,
      response: requestSchema,
    })
    close(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Body({ schema: outcomeSchema }) body: Outcome,
    ) {
      return this.platform.db.transaction((tx) => answerRequest(tx, desk, visit, id, body));
    }

    @Post(':id/read')
    @Operation({
      id: `${desk.service}.requests.markRead`,
      summary: 'Mark a thread as read by the caller',
      access: MARK_REQUESTS_READ,
    })
    async markRead(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Query({ schema: seenQuery }) { upTo = Infinity }: SeenQuery,
    ) {
      const db = this.platform.db.manager;
      const { length } = await findRequest(db, desk, visit, id);
      await markRead(db, visit, id, Math.min(upTo, length));
    }

    @Put(':id/no-answer')
    @Operation({
      id: `${desk.service}.requests.setAside`,
      summary: 'Say that a message needs no answer, which takes it out of the work queue',
      access: ANSWER_REQUESTS,
    })
    setAside(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Query({ schema: seenQuery }) { upTo }: SeenQuery,
    ) {
      return this.platform.db.transaction((tx) => setAside(tx, desk, visit, id, upTo));
    }

    @Delete(':id/no-answer')
    @Operation({
      id: `${desk.service}.requests.putBack`,
      summary: 'Put it back in the work queue',
      access: ANSWER_REQUESTS,
    })
    putBack(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
      return this.platform.db.transaction((tx) => putBack(tx, desk, visit, id));
    }

    @Get(':id/files/:fileId')
    @Operation({
      id: `${desk.service}.requests.file`,
      summary: 'Download a file attached in the thread',
      access: deskReaders[desk.service],
      response: 'file',
    })
    async file(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Param('fileId') fileId: string,
    ) {
      const childId = await reachAttachment(this.platform.db.manager, desk, visit, id, fileId);
      return sendFile(this.platform, aboutChild(visit, childId), fileId);
    }
  }
  return RequestsController;
}
