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
  toFamily: z.boolean().optional().describe('A message from staff to the home, not to its worker'),
  fileIds,
});
export type NewRequest = z.infer<typeof newRequestSchema>;

export const replySchema = z
  .strictObject({
    id: z.uuid(),
    text: text(MAX_MESSAGE_LENGTH).default('').describe('May be empty if there are files'),
    fileIds,
  })
  .refine((reply) => reply.text !== '' || reply.fileIds.length > 0, {
    path: ['text'],
    error: 'Fill this in',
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

const position = z.coerce.number().int().min(1).max(1_000_000);

export const threadQuery = z.object({
  pageSize: pageQuery.shape.pageSize
    .unwrap()
    .optional()
    .describe('Only so many of the newest messages. Without it, all'),
  before: position.optional().describe('Only the messages before this position'),
});
export type ThreadQuery = z.infer<typeof threadQuery>;

export const seenQuery = z.object({
  upTo: position.optional().describe('The position of the last message that was read'),
});
export type SeenQuery = z.infer<typeof seenQuery>;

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
  unread: z
    .boolean()
    .describe('Staff have written since this caregiver looked or, for staff, since any did'),
  seen: z.boolean().describe('Someone in the family has read all that staff wrote'),
  unreadCount: z.int().describe('Messages that the caller has not read'),
  length: z.int().describe('How many messages it has'),
  answerBy: z.iso.date().nullable().describe('The day by which the agency has promised an answer'),
  late: z.boolean().describe('That promise has passed'),
  createdAt: instant,
});
export type RequestSummary = z.infer<typeof requestSummarySchema>;

/** All that changes in a request, and nothing of what it says. */
export const progressSchema = requestSummarySchema.pick({
  status: true,
  length: true,
  seen: true,
  late: true,
});

export const requestSchema = requestSummarySchema
  .extend({
    proposal: values.nullable(),
    createdBy: z.uuid(),
    mayBeSetAside: z.boolean().describe('It is open, and can leave the queue without an answer'),
    setAside: z.boolean().describe('Staff have said that it needs no answer'),
    messages: z.array(
      z.object({
        id: z.uuid(),
        position: z.int(),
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
export type ThreadMessage = RequestThread['messages'][number];

export const mergedRequestsSchema = pageOf(requestSummarySchema).extend({
  unavailable: z.array(z.enum(deskNames)).describe('Services that did not answer'),
});
