import {
  bodySchema,
  calendarDate,
  documentSchema,
  instant,
  maybe,
  pageQuery,
  phraseSchema,
  text,
  version,
} from '@hearth/contracts';
import * as z from 'zod';
import { submissionSchema } from '../filing/schemas';
import { voidFields } from '../statements/sections';
import { claimForm, rateFields } from './claim';
import { claimStatuses } from './rules';

const status = z.enum(claimStatuses);
const cents = z.int().describe('Cents');

const tripSchema = z.object({
  date: z.string(),
  childIds: z.array(z.uuid()),
  from: z.string(),
  to: z.string(),
  miles: z.number().describe('One way'),
  roundTrip: z.boolean(),
  purpose: z.string(),
  authorization: maybe,
});

const SUMS = ['total', 'amount', 'rate', 'mills'];

function withoutSums(sent: unknown): unknown {
  if (typeof sent !== 'object' || sent === null || Array.isArray(sent)) return sent;
  return Object.fromEntries(
    Object.entries(sent as Record<string, unknown>)
      .filter(([name]) => !SUMS.includes(name))
      .map(([name, value]) => [
        name,
        name === 'trips' && Array.isArray(value) ? value.map(withoutSums) : value,
      ]),
  );
}

/** The server does the sums, so any that are sent along are ignored. */
export const newClaimSchema = z.preprocess(withoutSums, submissionSchema(claimForm));

export const claimSummarySchema = z
  .object({
    id: z.uuid(),
    reference: maybe.describe('Null for a draft'),
    status: z.enum([...claimStatuses, 'draft']),
    enteredAt: instant,
    total: cents.nullable(),
    children: maybe.describe('Their names, as one text to show'),
    childNames: z.array(z.string()),
    providerId: z.uuid(),
    providerName: z.string(),
    openRequestId: z.uuid().nullable(),
  })
  .meta({ id: 'ClaimSummary' });
export type ClaimSummary = z.infer<typeof claimSummarySchema>;

export const claimSchema = z.object({
  id: z.uuid(),
  version: z.int(),
  reference: z.string(),
  status,
  total: cents,
  memberId: z.uuid(),
  memberName: z.string(),
  payee: z
    .array(z.object({ label: z.string(), value: maybe }))
    .describe('The home and its address'),
  paidOn: maybe,
  inBatch: z.boolean().describe('From then on, its approval cannot be taken back'),
  trips: z.array(
    tripSchema.extend({
      children: z.string().describe('Their names, as one text to show'),
      childNames: z.array(z.string()),
      mills: z.int(),
      amount: cents,
      flags: z.array(phraseSchema).describe('For staff only'),
    }),
  ),
  steps: z.array(z.object({ status, at: instant, byName: z.string(), note: maybe })),
});
export type Claim = z.infer<typeof claimSchema>;

export const decisionSchema = z
  .strictObject({ version, status, note: text(2000).nullish() })
  .refine((decision) => decision.note || !['returned', 'denied'].includes(decision.status), {
    path: ['note'],
    error: 'Tell the family why',
  });
export type Decision = z.infer<typeof decisionSchema>;

export const pastTripsSchema = z.object({ items: z.array(tripSchema) });
const calendarTrip = z.object({
  entryIds: z.array(z.uuid()).describe("The entries on its children's calendars"),
  date: z.string(),
  childIds: z.array(z.uuid()),
  purpose: z.string(),
  from: z.string().nullable(),
  to: z.string().nullable(),
  miles: z.number().nullable(),
  roundTrip: z.boolean(),
});
export type CalendarTrip = z.infer<typeof calendarTrip>;
export const calendarTripsSchema = z.object({ items: z.array(calendarTrip) });

export const ratesSchema = z.object({
  items: z.array(
    z.object({ fromDate: z.string(), mills: z.int().describe('Thousandths of a dollar a mile') }),
  ),
});
export const newRateSchema = bodySchema(rateFields);

export const idSchema = z.strictObject({ id: z.uuid() });
export const batchSchema = z.object({
  id: z.uuid(),
  reference: z.string(),
  createdAt: instant,
  paidOn: maybe,
  claims: z.int(),
  total: cents,
  forAdmin: z.boolean().describe('It is unpaid, and has claims that the caller does not reach'),
});
export const paidSchema = z.strictObject({ paidOn: calendarDate() });

export const statementQuery = z.object({ date: calendarDate() });
export const statementMailSchema = z.strictObject({ date: calendarDate() });
export const statementSummarySchema = z.object({
  id: z.string().describe('The payment date'),
  total: cents,
  lines: z.int(),
});
export const statementSchema = z.object({ total: cents, document: documentSchema });
export const statementLineQuery = pageQuery.extend({ date: calendarDate().optional() });
export type StatementLineQuery = z.infer<typeof statementLineQuery>;
export const statementLineSchema = z.object({
  id: z.uuid(),
  version: z.int(),
  paymentDate: z.string(),
  child: maybe,
  serviceType: z.string(),
  notes: maybe,
  amount: cents,
  voidReason: maybe.describe('A line that has one is on no statement'),
});
export type StatementLine = z.infer<typeof statementLineSchema>;
export const voidSchema = bodySchema(voidFields, { version });
export const restoreSchema = z.strictObject({ version });

export const yearQuery = z.object({ year: z.coerce.number().int().min(1990).max(2199) });
const sums = z.array(z.object({ name: maybe, total: cents }));
export const yearSchema = z.object({
  total: cents,
  months: sums.describe('Named YYYY-MM'),
  children: sums,
});
