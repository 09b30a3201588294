import * as z from 'zod';
import { pageOf, pageQuery } from '../common/paging';
import { deskNames } from '../common/services';
import { instant, requiredText, text } from '../common/values';
import { MAX_ATTACHMENTS } from '../files/limits';
import { fileSchema } from '../files/schemas';
import { ruleMessage } from '../language/phrased';
import type { Values } from '../sections/fields';
import { MAX_MESSAGE_LENGTH, requestKinds, requestStatuses } from './states';

const values: z.ZodType<Values> = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean()]).nullable(),
);
const fileIds = z
  .array(z.uuid())
  .max(MAX_ATTACHMENTS, {
    error: ruleMessage('Attach at most {{max}} files', { max: MAX_ATTACHMENTS }),
  })
  .default([]);

export const newRequestSchema = z.strictObject({
  id: z.uuid(),
  kind: z.enum(requestKinds),
  section: requiredText(60).nullish().describe('Left out for a message'),
  childId: z.uuid().nullish().describe("The child, in a section of a child's record"),
  rowId: z.uuid().nullish().describe('The row to update, if the request is about one row'),
  description: requiredText(MAX_MESSAGE_LENGTH),
  proposal: values.nullish().describe('The row to add, in a section that takes proposals'),
  fileIds,
});
export type NewRequest = z.infer<typeof newRequestSchema>;

export const replySchema = z.strictObject({
  id: z.uuid(),
  text: requiredText(MAX_MESSAGE_LENGTH),
  fileIds,
});
export type Reply = z.infer<typeof replySchema>;

export const outcomeSchema = z
  .strictObject({
    id: z.uuid().describe('The id of the closing message'),
    status: z.enum(['done', 'declined']),
    text: text(MAX_MESSAGE_LENGTH).default(''),
    fileIds,
    lastSeenId: z
      .uuid()
      .optional()
      .describe('The last message that was read. After a later one, this answers 409'),
    corrections: values.optional().describe('Changes to the proposed row, when accepting it'),
  })
  .refine((outcome) => outcome.status === 'done' || outcome.text !== '', {
    path: ['text'],
    error: 'Tell the family why the request is declined',
  });
export type Outcome = z.infer<typeof outcomeSchema>;

export const requestQuery = pageQuery.extend({
  status: z.enum(requestStatuses).optional(),
  section: text(60).optional(),
  child: z.uuid().optional(),
});
export type RequestQuery = z.infer<typeof requestQuery>;

export const requestSummarySchema = z.object({
  id: z.uuid(),
  reference: z.string(),
  service: z.enum(deskNames),
  childId: z.uuid().nullable(),
  childName: z.string().nullable(),
  kind: z.enum(requestKinds),
  section: z.string().nullable(),
  rowId: z.uuid().nullable(),
  rowHeading: z.string().nullable(),
  description: z.string(),
  status: z.enum(requestStatuses),
  unread: z.boolean().describe('Staff have written since the family last looked'),
  createdAt: instant,
});
export type RequestSummary = z.infer<typeof requestSummarySchema>;

export const requestSchema = requestSummarySchema
  .extend({
    proposal: values.nullable(),
    messages: z.array(
      z.object({
        id: z.uuid(),
        authorId: z.uuid(),
        authorName: z.string(),
        fromStaff: z.boolean(),
        text: z.string(),
        outcome: z.enum(['done', 'declined']).nullable(),
        files: z.array(fileSchema),
        createdAt: instant,
      }),
    ),
  })
  .meta({ id: 'Request' });
export type RequestThread = z.infer<typeof requestSchema>;

export const mergedRequestsSchema = pageOf(requestSummarySchema).extend({
  unavailable: z.array(z.enum(deskNames)).describe('Services that did not answer'),
});
