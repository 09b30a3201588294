import {
  bodySchema,
  documentSchema,
  instant,
  maybe,
  pageQuery,
  text,
  version,
} from '@hearth/contracts';
import * as z from 'zod';
import { leadStatuses, referralKinds, type ReferralForm } from './forms';

const status = z.enum(leadStatuses);

export const challengeSchema = z.object({
  algorithm: z.literal('SHA-256'),
  challenge: z.string().max(200),
  salt: z.string().max(200),
  signature: z.string().max(200),
  maxnumber: z.int(),
});
const proofOfWork = challengeSchema.extend({ number: z.int() });

const fromVisitor = {
  id: z.uuid(),
  proof: proofOfWork.describe('The solved challenge'),
  website: z.string().max(200).default('').describe('People leave it empty'),
};
export const publicReferralSchema = ({ fields }: ReferralForm) => bodySchema(fields, fromVisitor);
export const homeReferralSchema = ({ fields }: ReferralForm) =>
  bodySchema(fields, { id: z.uuid() });
export type VisitorProof = z.output<z.ZodObject<typeof fromVisitor>>;

export const leadQuery = pageQuery.extend({
  status: status.optional(),
  search: text(200).optional(),
});
export type LeadQuery = z.infer<typeof leadQuery>;

export const leadSummarySchema = z.object({
  id: z.uuid(),
  version: z.int(),
  reference: z.string(),
  kind: z.enum(referralKinds),
  status,
  name: z.string(),
  sources: z.array(z.string()),
  createdAt: instant,
  homeId: z.uuid().nullable(),
});
export const leadSchema = leadSummarySchema.extend({
  answers: z.record(z.string(), z.unknown()),
  document: documentSchema,
  notes: z.array(
    z.object({ id: z.uuid(), status, text: maybe, authorName: z.string(), createdAt: instant }),
  ),
});
export type Lead = z.infer<typeof leadSchema>;

export const leadStepSchema = z
  .strictObject({
    id: z.uuid(),
    version,
    status,
    text: text(4000).nullish(),
    homeId: z.uuid().optional(),
  })
  .refine((step) => (step.status === 'became-a-home') === Boolean(step.homeId), {
    path: ['status'],
    error: 'A lead becomes a home by naming that home',
  });
export type LeadStep = z.infer<typeof leadStepSchema>;

export const leadSourcesSchema = z.object({
  items: z.array(
    z.object({ id: z.string().describe('The source'), leads: z.int(), homes: z.int() }),
  ),
});
