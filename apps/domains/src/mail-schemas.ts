import * as z from 'zod';
import { mailKinds } from './mail-kinds';

const unwanted = z.array(z.enum(mailKinds.map(({ name }) => name))).max(mailKinds.length);

export const remindersChoiceSchema = z.strictObject({ unwanted });

export const remindersSchema = z.object({
  unwanted,
  homeAgrees: z.boolean().nullable().describe('To agency email. Null for staff.'),
});
