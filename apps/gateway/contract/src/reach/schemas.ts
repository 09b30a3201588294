import { bodySchema, instant, maybe, requiredText, roles, version } from '@hearth/contracts';
import * as z from 'zod';
import { absenceFields, sealedCaseFields, sealReasonFields } from './fields';

const person = z.object({ id: z.uuid(), name: z.string() });

export const reachQuery = z.object({
  provider: z.guid().optional().catch(undefined),
  child: z.guid().optional().catch(undefined),
});
export type ReachQuery = z.infer<typeof reachQuery>;

export const reachStampSchema = z.object({ stamp: z.string() });

export const colleaguesSchema = z.object({
  items: z.array(person.extend({ roles: z.array(z.enum(roles)) })),
});

export const teamMemberSchema = person
  .extend({
    locked: z.boolean(),
    homes: z.int(),
    absence: z
      .object({
        version: z.int(),
        firstDay: z.string(),
        lastDay: z.string(),
        coverId: z.uuid(),
        coverName: z.string(),
      })
      .nullable()
      .describe('The present one, or the next'),
    uncovered: z.boolean().describe('They are away, and their cover cannot stand in'),
    covering: z.array(z.string()).describe('The names of those whom they cover today'),
  })
  .meta({ id: 'TeamMember' });
export type TeamMember = z.infer<typeof teamMemberSchema>;

export const absenceSchema = bodySchema(absenceFields, {
  coverId: z.uuid('Choose one'),
  version: version.optional().describe('Of the absence that this changes'),
});
export type AbsenceForm = z.output<typeof absenceSchema>;

export const sealedCaseSchema = z
  .object({
    id: z.uuid(),
    version: z.int(),
    reference: z.string(),
    of: z.enum(['child', 'home']),
    subjectId: z
      .uuid()
      .nullable()
      .describe('Null for an Admin whom it does not name, like the name and the reason'),
    name: maybe,
    reason: maybe,
    staff: z.array(person),
    unnamedWorker: maybe.describe("The home's worker, if the seal does not name them"),
    sealedBy: maybe,
    createdAt: instant,
  })
  .meta({ id: 'SealedCase' });
export type SealedCase = z.infer<typeof sealedCaseSchema>;

const staffIds = z.array(z.uuid().toLowerCase()).min(1, 'Choose at least one').max(200);

export const newSealedCaseSchema = bodySchema(
  { ...sealedCaseFields, ...sealReasonFields },
  { id: z.uuid(), staffIds },
);
export type NewSealedCase = z.output<typeof newSealedCaseSchema>;

export const sealedCaseChangeSchema = z.strictObject({
  version,
  staffIds,
  reason: requiredText(500).optional(),
});
export type SealedCaseChange = z.output<typeof sealedCaseChangeSchema>;
