import { fileSchema, maybe, pageQuery, phoneNumber, phraseSchema, text } from '@hearth/contracts';
import * as z from 'zod';

export const homeQuery = pageQuery.extend({
  search: text(200).optional().describe('Words of the name, or the number; accents do not matter'),
  type: text(200).optional(),
  scope: z.enum(['mine', 'all']).default('all'),
  ids: z
    .string()
    .refine((ids) => !ids || z.array(z.guid()).safeParse(ids.split(',')).success, 'Choose a home')
    .optional()
    .describe('Only these, with commas between them'),
});
export type HomeQuery = z.infer<typeof homeQuery>;

/** The license that says most about a home today. An ended one has an end date only if that has passed. */
const licenseSchema = z.object({
  number: z.string(),
  endDate: maybe,
  standing: z.enum(['licensed', 'suspended', 'ended']),
});

/** A license that has not begun, or that has only been applied for. */
const comingLicenseSchema = z.object({
  number: z.string(),
  beginDate: maybe,
  pending: z.boolean(),
});

const licensing = {
  license: licenseSchema.nullable(),
  comingLicense: comingLicenseSchema.nullable(),
};

const workerLogin = z
  .enum(['working', 'locked', 'none'])
  .describe('Also "locked" once their roles no longer allow the work');
export type WorkerLogin = z.infer<typeof workerLogin>;

export const homeSummarySchema = z
  .object({
    id: z.uuid(),
    number: z.string(),
    name: z.string(),
    type: z.string(),
    state: z.string(),
    county: maybe,
    phone: maybe,
    workerName: maybe,
    workerLogin,
    licensedUntil: maybe.describe('Only of a license that is in force'),
    ...licensing,
    openRequests: z.int(),
    ended: z.boolean(),
  })
  .meta({ id: 'HomeSummary' });
export type HomeSummary = z.infer<typeof homeSummarySchema>;

const postalAddress = z.object({ street: z.string(), city: maybe, state: maybe, zip: maybe });

/** What is in force for a home today, gathered from its sections. */
export const profileSchema = z
  .object({
    id: z.uuid(),
    number: z.string(),
    name: z.string(),
    type: z.string(),
    state: z.string(),
    county: maybe,
    today: z.string(),
    timeZone: z.string().describe('The one that staff chose, or else that of where the home is'),
    ...licensing,
    capacity: z.int().nullable().describe('Of the license that is in force'),
    checkWarnings: z.array(phraseSchema).describe('For staff who may read checks'),
    firstCheckExpiry: maybe.describe('For the same staff, if a check expires within 60 days'),
    bedsTaken: z.int().nullable().describe('Today, for staff who may read of children'),
    serviceAddress: postalAddress.nullable(),
    billingAddress: postalAddress.nullable(),
    worker: z
      .object({
        name: z.string(),
        email: maybe,
        phone: maybe,
        login: workerLogin.nullable().describe('For staff'),
        available: z.boolean().describe('They, or their cover, can work on this home'),
        awayUntil: maybe.describe('Their last day away, while they are'),
        cover: z.object({ name: z.string(), phone: maybe }).nullable(),
      })
      .nullable(),
    answeredBy: maybe.describe(
      'The worker or cover who gets all that the home sends. If null, the agency does.',
    ),
    inCaseload: z
      .boolean()
      .describe("The caller reaches the home's children, forms, agreements and messages"),
    someInReach: z
      .boolean()
      .describe('Or at least the forms and agreements of a child whom they have opened'),
    sealed: z.boolean().describe('For staff'),
  })
  .meta({ id: 'Profile' });
export type Profile = z.infer<typeof profileSchema>;

const trainingProgressSchema = z.object({
  memberId: z.uuid(),
  memberName: z.string(),
  dueDate: z.string(),
  over: z.boolean().describe('The year has ended, so no training counts toward it any more'),
  hours: z.number(),
  requiredHours: z.number(),
  instructorLedHours: z.number(),
  requiredInstructorLedHours: z.number(),
  hoursLeft: z.number(),
});
export type TrainingProgress = z.infer<typeof trainingProgressSchema>;
export const trainingProgressListSchema = z.object({ items: z.array(trainingProgressSchema) });

export const definitionsSchema = z.object({ file: fileSchema.nullable() });

export const caseloadsSchema = z.object({
  items: z.array(z.object({ name: z.string(), email: maybe, login: workerLogin, homes: z.int() })),
});
export const workerChoicesSchema = z.object({
  items: z.array(z.object({ id: z.uuid(), name: z.string(), email: z.string(), phone: maybe })),
});

export const handoverSchema = z.strictObject({
  from: z.strictObject({ name: text(200), email: text(254).nullable() }),
  toUserId: z.uuid('Choose one'),
  phone: phoneNumber.nullish(),
});
export type Handover = z.infer<typeof handoverSchema>;
