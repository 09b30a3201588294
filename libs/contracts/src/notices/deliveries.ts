import * as z from 'zod';

export const deliverySchema = z
  .enum(['waiting', 'held', 'refused', 'failed', 'sent'])
  .describe(
    '`held` while the portal has no mail server. `failed` after days of tries. `sent` once that server has taken it.',
  );
export type Delivery = z.infer<typeof deliverySchema>;

export const mailQuery = z.object({
  about: z
    .uuid()
    .describe('The id of a request, form or message that the caller sent, or a `mailId`'),
});

export const mailStatusSchema = z.object({
  delivery: deliverySchema.nullable().describe('Null if nobody was to be mailed'),
});

export const mailServerSchema = z.object({ present: z.boolean() });
