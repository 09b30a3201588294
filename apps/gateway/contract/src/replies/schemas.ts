import { bodySchema, storedShape, version } from '@hearth/contracts';
import * as z from 'zod';
import { replyPromiseFields, savedReplyFields } from './fields';

export const replyPromiseSchema = z.object({ version, ...storedShape(replyPromiseFields) });
export const replyPromiseChangeSchema = bodySchema(replyPromiseFields, { version }).refine(
  ({ opensAt, closesAt }) => opensAt < closesAt,
  { path: ['closesAt'], error: 'The office must close after it opens' },
);
export type ReplyPromiseChange = z.output<typeof replyPromiseChangeSchema>;

export const officeSchema = z.object({
  open: z.boolean().describe('Whether the office is open now'),
  onCallPhone: z.string(),
  answerBy: z.iso.date().describe('The day by which a message that is sent now will be answered'),
});

export const savedRepliesSchema = z.object({
  items: z.array(
    z.object({
      id: z.uuid(),
      version,
      title: z.string(),
      text: z.string(),
      shared: z.boolean(),
      editable: z.boolean().describe('By its author and, if it is shared, by an Admin'),
    }),
  ),
});
export const newSavedReplySchema = bodySchema(savedReplyFields, { id: z.uuid() });
export type NewSavedReply = z.output<typeof newSavedReplySchema>;
export const savedReplyChangeSchema = bodySchema(savedReplyFields, { version });
export type SavedReplyChange = z.output<typeof savedReplyChangeSchema>;
