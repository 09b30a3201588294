import {
  bodySchema,
  calendarDate,
  documentSchema,
  instant,
  maybe,
  pageQuery,
  requiredText,
  type Values,
} from '@hearth/contracts';
import * as z from 'zod';
import { definitionSchema } from '../builder/schemas';
import { addendumFields, MAX_NARRATIVE, type FormDefinition } from './form';
import type { FormKindName } from './kinds';

const typed = z
  .record(z.string(), z.unknown())
  .describe('The form as typed, checked only when it is submitted');

export const formContextSchema = z.object({
  timeZone: z.string(),
  state: z.string(),
  office: maybe,
  hotline: z.string(),
  members: z.array(z.object({ id: z.uuid(), name: z.string(), caregiver: z.boolean() })),
  children: z
    .array(
      z.object({
        id: z.uuid(),
        name: z.string(),
        birthDate: z.string(),
        current: z.boolean(),
        lastLogDate: maybe,
        lastLogBy: maybe,
        stays: z
          .array(z.object({ beginDate: z.string(), endDate: maybe }))
          .describe('The latest first'),
      }),
    )
    .describe('Every child ever placed in the home'),
});
export type FormContext = z.infer<typeof formContextSchema>;

const basis = {
  version: z.int32().min(0).describe('The version of the draft that this was typed over, or 0'),
  writer: z.uuid().describe('The open form that writes. It never conflicts with itself.'),
};
export const draftSchema = z.strictObject({ ...basis, typed });
export type Draft = z.infer<typeof draftSchema> & { definitionId?: string };
export const draftSavedSchema = z.object({ version: z.int() });

export const submissionBase = { id: z.uuid(), draft: z.strictObject(basis).optional() };
export const submissionSchema = ({ fields }: FormDefinition) =>
  bodySchema(fields, submissionBase) as z.ZodType<unknown>;
export interface Submission {
  id: string;
  draft?: Pick<Draft, 'version' | 'writer'>;
  values: Values;
  definitionId?: string;
  finishedOn?: string;
  subjectId?: string;
}

export const builtSchema = z.object({
  designId: z.uuid(),
  definitionId: z.uuid(),
  number: z.int(),
  definition: definitionSchema,
});

const review = z.enum(['waiting', 'done', 'returned', 'replaced']).nullable();

export const formQuery = pageQuery.extend({
  child: z.uuid().optional(),
  form: z.uuid().optional().describe("Of the agency's own forms, a design's id"),
});
export type FormQuery = z.infer<typeof formQuery>;

export const formSummarySchema = z.object({
  id: z.uuid(),
  reference: maybe.describe('Null while it is a draft'),
  title: z
    .object({ en: z.string(), es: z.string() })
    .nullable()
    .describe("Of one of the agency's own"),
  designId: z.uuid().nullable(),
  childName: maybe,
  memberName: maybe.describe('The member that it is about'),
  date: maybe,
  time: maybe,
  summary: maybe,
  summaryEntries: z.array(z.string()).describe('The entries of a list that `summary` is made of'),
  enteredAt: instant,
  review,
  onChecklist: z
    .enum(['returned', 'replaced', 'taken-back', 'withdrawn'])
    .nullable()
    .optional()
    .describe('Why it does not stand on the licensing checklist. `withdrawn` is its application.'),
  openRequestId: z.uuid().nullable(),
});
export type FormSummary = z.infer<typeof formSummarySchema>;

const { blocks } = documentSchema.shape;
const files = z.array(z.object({ id: z.uuid(), name: z.string() })).optional();

export const formRecordSchema = z.object({
  draft: z.object({ version: z.int(), typed }).nullable(),
  built: builtSchema.optional().describe("The version of the agency's own form that it is on"),
  returned: typed.optional().describe('One that was sent back: its answers, to revise'),
  returnedFiles: files,
  returnedBy: z
    .object({ name: z.string(), note: maybe })
    .optional()
    .describe('Who sent it back, and why'),
  completed: z
    .object({
      reference: z.string(),
      document: documentSchema.describe('With its addenda and review'),
      amended: z.boolean(),
      notes: z.int().describe('How many addenda and reviews it has'),
      ownEntry: z.boolean().describe('The caller entered it, and so cannot review it'),
      review,
      flag: maybe.describe('What staff should look at'),
      answers: typed.optional().describe("Of one of the agency's own, with staff's latest"),
      answer: blocks.optional().describe("Staff's part, if their last decision was to answer"),
      spanish: z.object({ blocks, answer: blocks }).optional().describe('All but the first block'),
      staffOnly: z.boolean().optional(),
      forChecklist: z.boolean().optional().describe('Sent for licensing, so it takes no addendum'),
      files,
      revision: z
        .object({ id: z.uuid(), reference: maybe.describe('Null until it is sent') })
        .optional()
        .describe('The form that is to replace one that was returned'),
    })
    .nullable(),
});
export type FormRecord = z.infer<typeof formRecordSchema>;

export const MAX_NOTE = 3 * MAX_NARRATIVE;

const note = { id: z.uuid(), text: requiredText(MAX_NOTE) };

export const addendumSchema = (kind: FormKindName) => bodySchema(addendumFields(kind), note);
export interface Addendum {
  id: string;
  text: string;
  photoIds?: string[];
}

export const reviewSchema = z.strictObject({
  ...note,
  notesSeen: z
    .int32()
    .min(0)
    .optional()
    .describe('The `notes` of the form as it was read. 409 if it has more now.'),
});
export type Review = z.infer<typeof reviewSchema> & { returns?: boolean; answers?: object };

export const formPdfQuery = z.object({
  original: z.stringbool().default(false).describe('As submitted, without what was added'),
});

export const logRangeQuery = z.object({
  child: z.uuid(),
  from: calendarDate(),
  to: calendarDate(),
});
export type LogRange = z.infer<typeof logRangeQuery>;
export const logDaysQuery = logRangeQuery.partial({ child: true });
export type LogDaysQuery = z.infer<typeof logDaysQuery>;

const logDay = z.object({ id: z.uuid(), date: z.string(), childId: z.uuid() });
export const logDaysSchema = z.object({
  items: z.array(logDay.extend({ reference: z.string() })),
  drafts: z.array(logDay),
});
export type LogDays = z.infer<typeof logDaysSchema>;
