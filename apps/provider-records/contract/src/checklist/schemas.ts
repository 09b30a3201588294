import { bodySchema, documentSchema, instant, maybe } from '@hearth/contracts';
import * as z from 'zod';
import { applicationSchema } from '../applications/schemas';
import { holders, means, type Holder, type Means } from '../requirements/words';
import {
  itemStates,
  signatureFields,
  submissionKinds,
  submissionStates,
  uploadFields,
  type ItemState,
} from './fields';

const itemKey = {
  typeId: z.uuid().describe('The entry in the list of licensing checks'),
  subjectId: z.uuid().describe('The person, vehicle or pet, or else the home'),
};
export type ItemKey = Record<keyof typeof itemKey, string>;

/** What a new record about an item has. */
export const aboutItem = { id: z.uuid(), ...itemKey };

export const newUploadSchema = bodySchema(uploadFields, aboutItem);
export type NewUpload = z.output<typeof newUploadSchema>;

export const signatureSchema = bodySchema(signatureFields);
export type Signature = z.output<typeof signatureSchema>;

const submissionSchema = z
  .object({
    id: z.uuid(),
    kind: z.enum(submissionKinds),
    status: z.enum(submissionStates),
    sentAt: instant,
    senderId: maybe,
    senderName: maybe,
    party: maybe.describe('The person who is asked for a reference'),
    email: maybe.describe('Their address'),
    remindable: z.boolean().describe('They have not answered, and may be mailed again'),
    date: maybe.describe('Of an appointment, or the last day of a waiver or to give a reference'),
    time: maybe,
    note: maybe,
    reason: maybe.describe('Why it was returned'),
    owed: z.boolean().describe('It was returned, and nothing has been sent or recorded since'),
    withheld: z.boolean().describe('The caller may not read its answers, files or notes'),
    formId: maybe,
    files: z.array(z.object({ id: z.uuid(), name: z.string() })),
    blocks: documentSchema.shape.blocks.describe('What a reference answered. For staff alone.'),
    signatures: z.array(
      z.object({ memberId: z.uuid(), name: z.string(), typed: z.string(), at: instant }),
    ),
    unsigned: z.array(z.object({ id: z.uuid(), name: z.string() })),
  })
  .meta({ id: 'Submission' });
export type Submission = z.infer<typeof submissionSchema>;

export const sentSchema = submissionSchema.omit({ unsigned: true }).extend({
  name: z.string().describe('Of its requirement'),
  outcome: maybe.describe('Of the check that was recorded for it'),
  subjectName: maybe,
});

const ownWords = z.array(z.string()).describe('In English and, if it has any, in Spanish');

const itemSchema = z
  .object({
    ...itemKey,
    name: ownWords,
    hint: ownWords,
    subjectName: maybe.describe('Null for an item of the home'),
    belongsTo: z.enum(Object.keys(holders) as Holder[]),
    metBy: z.enum(Object.keys(means) as Means[]),
    designId: maybe,
    courseId: maybe,
    needed: z.number().describe('Hours or references, and otherwise 1'),
    have: z.number(),
    months: z.int().nullable().describe('How long it lasts, unless a check says otherwise'),
    staffOnly: z.boolean(),
    signed: z.boolean().describe('Each caregiver signs what is sent'),
    state: z.enum(Object.keys(itemStates) as ItemState[]),
    waived: z.boolean(),
    doneOn: maybe,
    expiresOn: maybe,
    checkId: maybe.describe('For staff alone'),
    lacksBirthDate: z.boolean().describe('It is asked only because their age is not known'),
    maySend: z.boolean(),
    waitingOn: z
      .enum(['family', 'signature', 'reference', 'staff', 'supervisor'])
      .nullable()
      .describe('Null if nothing is to be done'),
    submissions: z.array(submissionSchema).describe('The newest first'),
  })
  .meta({ id: 'ChecklistItem' });
export type ChecklistItem = z.infer<typeof itemSchema>;

export const checklistSchema = z
  .object({
    items: z.array(itemSchema),
    complete: z
      .boolean()
      .optional()
      .describe('For staff alone: it has items, all are met, and nothing waits to be verified'),
    applications: z.array(applicationSchema).describe('The newest first. At most one is open.'),
    licenseMonths: z.int().nullable().describe("How long a license runs, by the home's template"),
  })
  .meta({ id: 'Checklist' });
export type Checklist = z.infer<typeof checklistSchema>;
