import { clockTime, maybe } from '@hearth/contracts';
import * as z from 'zod';
import { noticeKinds } from './notice-kinds';

const kinds = z.array(z.enum(noticeKinds.map(({ name }) => name))).max(noticeKinds.length);

const choices = z.strictObject({
  unwanted: kinds.describe('By email'),
  unwantedPush: kinds,
  unwantedTexts: kinds,
  quietHours: z
    .strictObject({ from: clockTime, until: clockTime })
    .nullable()
    .describe('Pushes and texts wait for their end, unless they are urgent'),
});

export const remindersChoiceSchema = choices.partial();
export type RemindersChoice = z.output<typeof remindersChoiceSchema>;

export const remindersSchema = z.object({
  ...choices.shape,
  timeZone: z.string().describe('Of the quiet hours'),
  homeAgrees: z.boolean().nullable().describe('To agency email. Null for staff.'),
  push: z.object({
    key: z.string().describe("The portal's public VAPID key"),
    here: z.boolean().describe("This session's browser gets pushes"),
    devices: z.int(),
  }),
  texts: z
    .object({
      from: z.string(),
      number: maybe.describe('Confirmed'),
      stopped: z.boolean(),
      newNumber: maybe.describe('Waiting for its code'),
    })
    .nullable()
    .describe('Null unless the agency has set up text messages'),
});
