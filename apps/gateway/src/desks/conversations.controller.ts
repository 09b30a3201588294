import {
  ANSWER_REQUESTS,
  conversationQuery,
  mergedConversationsSchema,
  READ_RECORDS,
  staffConversationQuery,
  type Conversation,
  type ConversationQuery,
  type Page,
  type PageQuery,
  type StaffConversationQuery,
} from '@hearth/contracts';
import { CurrentVisit, type HomeVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Controller, Get, Query } from '@nestjs/common';
import { Services } from '../services/links';
import { askDesks, mergePages, type Asking } from './merge';

const newestFirst = (a: Conversation, b: Conversation) => b.last.at.localeCompare(a.last.at);

@Controller()
export class ConversationsController {
  constructor(private readonly services: Services) {}

  @Get('providers/:providerId/conversations')
  @Operation({
    id: 'conversations.ofHome',
    summary: "A home's messages, requests and emails to case teams, the newest first",
    access: READ_RECORDS,
    response: mergedConversationsSchema,
  })
  ofHome(
    @CurrentVisit() visit: HomeVisit,
    @Query({ schema: conversationQuery }) { show, ...page }: ConversationQuery,
  ) {
    const home = `providers/${visit.home.id}`;
    return this.merged(visit, page, [
      { path: `${home}/conversations`, query: { show } },
      { path: `${home}/team-messages`, desks: show === 'all' ? ['children'] : [] },
    ]);
  }

  @Get('conversations')
  @Operation({
    id: 'conversations.ofStaff',
    summary: "The messages and requests of a worker's homes, or of all, the newest first",
    access: ANSWER_REQUESTS,
    response: mergedConversationsSchema,
  })
  ofStaff(
    @CurrentVisit() visit: Visit,
    @Query({ schema: staffConversationQuery }) { show, scope, ...page }: StaffConversationQuery,
  ) {
    return this.merged(visit, page, [{ path: 'conversations', query: { show, scope } }]);
  }

  private async merged(visit: Visit, page: PageQuery, lists: Asking[]) {
    const top = page.page * page.pageSize;
    const asked = await Promise.all(
      lists.map((list) =>
        askDesks<Page<Conversation>>(this.services.links, visit, { ...list, top }),
      ),
    );
    const answers = asked.flatMap((one) => one.answers);
    return {
      ...mergePages(answers, page, newestFirst),
      unavailable: [...new Set(asked.flatMap((one) => one.unavailable))],
    };
  }
}
