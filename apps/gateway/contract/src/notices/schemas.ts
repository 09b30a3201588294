import { instant, maybe, pageOf, phraseSchema, bodySchema } from '@hearth/contracts';
import * as z from 'zod';
import { phoneCodeFields, phoneFields } from './fields';

export const noticeSchema = z.object({
  id: z.uuid(),
  kind: z.string(),
  title: phraseSchema,
  text: phraseSchema.nullable(),
  link: z.string().describe('A path in the portal'),
  homeName: maybe.describe('For staff, the home that it tells of'),
  urgent: z.boolean(),
  createdAt: instant,
  read: z.boolean(),
});

export const noticesSchema = pageOf(noticeSchema);

/** The bell counts no further. */
export const MOST_UNREAD = 50;

export const unreadNoticesSchema = z.object({
  items: z
    .array(
      noticeSchema.pick({ id: true, link: true }).extend({
        banner: phraseSchema
          .nullable()
          .describe('The words of an urgent broadcast of the last three days'),
      }),
    )
    .describe(`The newest ${MOST_UNREAD}`),
  toBeAsked: z.boolean().describe('A family that has yet to say how it wants to hear'),
});

export const readThroughSchema = z.strictObject({
  throughId: z.uuid().describe('The newest that the caller has seen. Later ones stay unread.'),
});

export const pushSubscriptionSchema = z.strictObject({
  endpoint: z.url().max(2000),
  keys: z.strictObject({ p256dh: z.base64url().length(87), auth: z.base64url().length(22) }),
  renew: z
    .boolean()
    .default(false)
    .describe("Keep it only if it is already the caller's. If it is someone else's, end it."),
});
export type PushSubscriptionForm = z.output<typeof pushSubscriptionSchema>;

export const phoneSchema = bodySchema(phoneFields);
export const phoneCodeSchema = bodySchema(phoneCodeFields);
