import * as z from 'zod';
import { instant } from '../common/values';
import { lookupLists } from './lists';

/** What a visitor may know before signing in. */
export const portalSchema = z.object({
  agencyName: z.string(),
  agencyPhone: z.string(),
  minPasswordLength: z.int(),
  demo: z.boolean(),
});

const lookupEntrySchema = z.object({
  value: z.string(),
  group: z.string().nullable(),
  retired: z.boolean(),
});
export const lookupsSchema = z.record(z.enum(lookupLists), z.array(lookupEntrySchema));
export type Lookups = z.infer<typeof lookupsSchema>;

export const mailboxItemSchema = z.object({
  id: z.uuid(),
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  link: z.string(),
  createdAt: instant,
  sent: z.boolean(),
});
