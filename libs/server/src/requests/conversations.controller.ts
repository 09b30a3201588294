import {
  ANSWER_REQUESTS,
  conversationQuery,
  conversationsSchema,
  deskReaders,
  staffConversationQuery,
  type ConversationQuery,
  type StaffConversationQuery,
} from '@hearth/contracts';
import { Controller, Get, Query, type Type } from '@nestjs/common';
import { caseloadOf } from '../access/homes';
import { CurrentVisit, type HomeVisit, type Visit } from '../access/visit';
import { Operation } from '../http/operation';
import { Platform } from '../platform/platform';
import { listConversations } from './conversations';
import type { Desk } from './desk';

/** A service's share of the two lists of conversations that the gateway merges. */
export function conversationsController(desk: Desk): Type {
  @Controller()
  class ConversationsController {
    constructor(private readonly platform: Platform) {}

    @Get('providers/:providerId/conversations')
    @Operation({
      id: `${desk.service}.conversations.ofHome`,
      summary: "This service's conversations with a home",
      access: deskReaders[desk.service],
      response: conversationsSchema,
    })
    ofHome(
      @CurrentVisit() visit: HomeVisit,
      @Query({ schema: conversationQuery }) query: ConversationQuery,
    ) {
      return listConversations(this.platform.db.manager, desk, visit, [visit.home.id], query);
    }

    @Get('conversations')
    @Operation({
      id: `${desk.service}.conversations.ofStaff`,
      summary: "This service's conversations with a worker's homes, or with all",
      access: ANSWER_REQUESTS,
      response: conversationsSchema,
    })
    async ofStaff(
      @CurrentVisit() visit: Visit,
      @Query({ schema: staffConversationQuery }) query: StaffConversationQuery,
    ) {
      const db = this.platform.db.manager;
      const homes = query.scope === 'mine' ? await caseloadOf(db, visit) : undefined;
      return listConversations(db, desk, visit, homes, query);
    }
  }
  return ConversationsController;
}
