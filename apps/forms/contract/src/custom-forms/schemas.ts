import { calendarDate, maybe, text } from '@hearth/contracts';
import * as z from 'zod';
import {
  builtSchema,
  draftSchema,
  MAX_NOTE,
  reviewSchema,
  submissionBase,
} from '../filing/schemas';

const definitionId = z.uuid().describe('The version of the form that was filled in');

export const customSubmissionSchema = z
  .looseObject({
    ...submissionBase,
    definitionId,
    subjectId: z
      .uuid()
      .toLowerCase()
      .optional()
      .describe('The vehicle or pet whose item of the licensing checklist it is for'),
    finishedOn: calendarDate()
      .optional()
      .describe('For one that waited for a signal. It counts if it lies in the last 30 days.'),
  })
  .describe("Beside these: `childId` or `memberId`, and each answer under its question's key");

export const customDraftSchema = draftSchema.extend({ definitionId });

export const customReviewSchema = reviewSchema.extend({
  text: text(MAX_NOTE).default(''),
  returns: z.boolean().default(false).describe('Sends it back to be changed. It needs a text.'),
  answers: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("Staff's part of a form that both fill in"),
});

export const offeredQuery = z.object({
  brief: z.stringbool().default(false).describe('Without their sections'),
});

const askedSchema = z.object({
  designId: z.uuid(),
  subjectId: z.uuid().describe('The person, vehicle or pet, or else the home'),
  subjectName: maybe,
  draftId: z.uuid().optional(),
  reason: maybe.describe('Why the last one was returned'),
  earlier: z
    .array(
      z.object({
        id: z.uuid(),
        answers: z.record(z.string(), z.unknown()),
        files: z.array(z.object({ id: z.uuid(), name: z.string() })),
      }),
    )
    .describe(
      'To start from: the last that the home sent and, if that is another, the last that was returned',
    ),
});
export type Asked = z.infer<typeof askedSchema>;

export const offeredSchema = z.object({
  forms: z.array(builtSchema).describe('The latest version of each'),
  home: z.object({
    name: z.string(),
    number: z.string(),
    phone: maybe,
    email: maybe,
    county: maybe,
    workerName: maybe,
  }),
  asked: z.array(askedSchema).describe('What the licensing checklist asks for. Empty if `brief`.'),
  household: z.array(z.object({ id: z.uuid(), name: z.string(), active: z.boolean() })),
});
export type Offered = z.infer<typeof offeredSchema>;
