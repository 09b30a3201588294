import { calendarDate, instant, maybe, pageQuery, phrasesSchema, text } from '@hearth/contracts';
import * as z from 'zod';
import { auditActions } from './audit-actions';

export const auditFilter = z.object({
  person: text(200)
    .optional()
    .describe('Words of a name or username, present or former: who acted, or whose login it was'),
  home: text(200)
    .optional()
    .describe('Words of a name, or a number. It finds the children too, while they were there.'),
  child: text(200).optional().describe('Words of a name, or a client id'),
  from: calendarDate()
    .optional()
    .describe("In the agency's time zone, like `to`. Both days count."),
  to: calendarDate().optional(),
});
export type AuditFilter = z.infer<typeof auditFilter>;
export const auditQuery = pageQuery.extend(auditFilter.shape);

export const auditEntrySchema = z.object({
  id: z.string(),
  at: instant,
  action: z.enum(Object.keys(auditActions) as (keyof typeof auditActions)[]),
  person: maybe,
  withheld: z
    .boolean()
    .describe('It is about a case that is sealed from the caller, and tells no more'),
  ip: maybe,
  home: maybe,
  child: maybe,
  section: maybe,
  login: maybe.describe('The login that was acted on'),
  subjectId: maybe,
  details: z.record(z.string(), z.unknown()).nullable(),
  sectionTitle: maybe,
  row: maybe.describe('What the record was called at the time'),
  rowParts: z.array(z.string()).describe('What `row` is joined from'),
  phrases: phrasesSchema,
  facts: z
    .array(
      z.object({ label: z.string(), from: maybe.optional(), value: maybe, phrases: phrasesSchema }),
    )
    .describe('The details in words. One that changed has `from`.'),
});
export type AuditLine = z.infer<typeof auditEntrySchema>;
