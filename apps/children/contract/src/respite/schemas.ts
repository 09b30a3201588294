import { bodySchema, maybe, version } from '@hearth/contracts';
import * as z from 'zod';
import { refusalFields, respiteRequestFields } from './fields';

export const newRespiteRequestSchema = bodySchema(respiteRequestFields, {
  id: z.uuid().toLowerCase(),
});
export type NewRespiteRequest = z.output<typeof newRespiteRequestSchema>;

export const respiteChangeSchema = bodySchema(respiteRequestFields, { version });
export type RespiteChange = z.output<typeof respiteChangeSchema>;

export const respiteCancellationSchema = z.strictObject({ version });

export const respiteRefusalSchema = bodySchema(refusalFields, { version });
export type RespiteRefusal = z.output<typeof respiteRefusalSchema>;

/** A booked respite, as one of its two homes sees it. */
const handover = z.object({
  id: z.uuid(),
  beginDate: z.string(),
  beginTime: maybe.describe('Null once staff have moved that day, like endTime'),
  endDate: z.string(),
  endTime: maybe,
  otherHome: maybe.describe('Null while the child lives in none of our homes'),
  phone: maybe.describe("The other home's, until the stay is over"),
});
export type Handover = z.infer<typeof handover>;

export const respiteRequestSchema = z
  .object({
    id: z.uuid(),
    version: z.int(),
    state: z
      .enum(['asked', 'offered', 'confirmed', 'over', 'declined', 'canceled', 'passed', 'lapsed'])
      .describe('`passed`: its days went by with no home found. `lapsed`: its children have left.'),
    beginDate: z.string(),
    beginTime: z.string(),
    endDate: z.string(),
    endTime: z.string(),
    note: maybe,
    reason: maybe.describe('Why it was declined'),
    askedBy: z.string(),
    offerId: z.uuid().nullable().describe('For staff: the offer that is open for it'),
    children: z.array(
      z.object({
        id: z.uuid(),
        name: z.string(),
        left: z.boolean().describe('No longer lives in the home on those days'),
        calledOff: z.boolean().describe('A stay was booked, and then canceled'),
        stays: z.array(handover).describe('The earliest first'),
        rest: z
          .object({ beginDate: z.string(), endDate: z.string() })
          .nullable()
          .describe('If the stays cover only part of the days: the next days that have none'),
      }),
    ),
  })
  .meta({ id: 'RespiteRequest' });
export type RespiteRequest = z.infer<typeof respiteRequestSchema>;

export const respiteCareSchema = z.object({
  year: z.int(),
  children: z
    .array(z.object({ id: z.uuid(), name: z.string(), used: z.int(), booked: z.int() }))
    .describe('Those who live in the home, with their days of respite in that calendar year'),
  guests: z
    .array(handover.extend({ firstName: z.string() }))
    .describe('The stays that this home gives for other families, until they are over'),
  away: z
    .array(handover.extend({ name: z.string() }))
    .describe('The stays of its own children in other homes, until they are over'),
});
export type RespiteCare = z.infer<typeof respiteCareSchema>;

export const respiteCareQuery = z.object({
  year: z.coerce
    .number()
    .int()
    .min(1900)
    .max(2999)
    .optional()
    .describe('Of the days used. Without it, this one.'),
});
