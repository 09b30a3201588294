import * as z from 'zod';
import { noticeKinds } from './notice-kinds';

const unwanted = z.array(z.enum(noticeKinds.map(({ name }) => name))).max(noticeKinds.length);

export const remindersChoiceSchema = z.strictObject({ unwanted });

export const remindersSchema = z.object({
  unwanted,
  homeAgrees: z.boolean().nullable().describe('To agency email. Null for staff.'),
});
