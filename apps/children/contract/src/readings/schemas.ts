import { instant, maybe } from '@hearth/contracts';
import * as z from 'zod';

export const readingSchema = z
  .object({
    id: z.string(),
    name: maybe,
    kind: z.enum(['family', 'staff', 'token']).nullable(),
    from: instant,
    to: instant,
    parts: z.array(z.string()).describe('Their titles, in the order in which they were first read'),
  })
  .describe("One person's reads of the record, with no pause of over half an hour");
export type Reading = z.infer<typeof readingSchema>;
