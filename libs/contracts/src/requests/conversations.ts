import * as z from 'zod';
import { pageOf, pageQuery } from '../common/paging';
import { deskNames } from '../common/services';
import { instant } from '../common/values';
import { requestSummarySchema } from './schemas';
import { requestKinds } from './states';

export const conversationQuery = pageQuery.extend({
  show: z.enum(['all', 'unread']).default('all'),
});
export type ConversationQuery = z.infer<typeof conversationQuery>;

export const staffConversationQuery = conversationQuery.extend({
  scope: z.enum(['mine', 'all']).default('mine'),
});
export type StaffConversationQuery = z.infer<typeof staffConversationQuery>;

export const conversationSchema = requestSummarySchema
  .pick({
    id: true,
    reference: true,
    service: true,
    childName: true,
    section: true,
    rowHeading: true,
    status: true,
    unreadCount: true,
    answerBy: true,
    late: true,
  })
  .extend({
    kind: z.enum([...requestKinds, 'team']).describe('`team` is an email to a case team member'),
    providerId: z.uuid(),
    providerName: z.string(),
    withName: z.string().nullable().describe('Who last wrote for the agency, or got the email'),
    last: z.object({
      authorId: z.uuid(),
      authorName: z.string(),
      line: z.string().describe('The start of its text'),
      outcome: z.enum(['done', 'declined']).nullable(),
      at: instant,
    }),
  })
  .meta({ id: 'Conversation' });
export type Conversation = z.infer<typeof conversationSchema>;

export const conversationsSchema = pageOf(conversationSchema);

export const mergedConversationsSchema = conversationsSchema.extend({
  unavailable: z.array(z.enum(deskNames)).describe('Services that did not answer'),
});
