import * as z from 'zod';
import { lookupLists } from './lists';

const lookupEntrySchema = z.object({
  id: z.uuid(),
  value: z.string(),
  formerly: z.array(z.string()).describe('Its earlier wordings, which are still understood'),
  group: z.string().nullable(),
  retired: z.boolean(),
  fixed: z.boolean().describe('The portal gives it a meaning, so it cannot be reworded or retired'),
  code: z.int().nullable().describe("The old portal's id, in the lists that had one"),
});

export const lookupsSchema = z.record(z.enum(lookupLists), z.array(lookupEntrySchema));

export type Lookups = z.infer<typeof lookupsSchema>;
