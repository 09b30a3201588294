import { languages, requiredText, version } from '@hearth/contracts';
import * as z from 'zod';
import { MAX_MODULES, MAX_QUESTIONS } from './course';

/** What a learner gets. It has no place for which answer is right. */
export const courseSchema = z.object({
  id: z.uuid(),
  version,
  title: z.string(),
  credits: z.number(),
  passPercent: z.int(),
  sample: z.boolean(),
  modules: z.array(
    z.object({
      title: z.string(),
      text: z.string(),
      language: z.enum(languages),
      pictureId: z.uuid().nullable(),
      pictureAlt: z.string().nullable(),
    }),
  ),
  questions: z.array(
    z.object({ text: z.string(), answers: z.array(z.object({ text: z.string() })) }),
  ),
});
export type Course = z.infer<typeof courseSchema>;

const taking = { courseId: z.uuid(), memberId: z.uuid('First select the person taking the test') };

export const progressSchema = z.strictObject({
  ...taking,
  step: z
    .int()
    .min(1)
    .max(MAX_MODULES + 1)
    .describe('The module that is open. One past the last is the quiz.'),
});
export type Progress = z.infer<typeof progressSchema>;

export const learningSchema = z.object({
  people: z.array(z.object({ id: z.uuid(), name: z.string() })),
  progress: z.array(progressSchema),
  passes: z.array(
    z.object({
      id: z.uuid(),
      courseId: z.uuid().nullable(),
      memberId: z.uuid(),
      memberName: z.string(),
      title: z.string(),
      credits: z.number(),
      date: z.iso.date(),
    }),
  ),
});
export type Learning = z.infer<typeof learningSchema>;

export const attemptSchema = z.strictObject({
  id: z.uuid(),
  ...taking,
  version,
  language: z.enum(languages).optional().describe('In which the quiz was read'),
  answers: z
    .array(requiredText(300))
    .max(MAX_QUESTIONS)
    .describe('The words of the answer chosen for each question, in order'),
});
export type NewAttempt = z.infer<typeof attemptSchema>;

const markSchema = z.object({
  question: z.string(),
  chosen: z.string(),
  correct: z.boolean(),
  rightAnswer: z.string().nullable().describe('Only on a pass, like the explanation'),
  explanation: z.string().nullable(),
});
export type Mark = z.infer<typeof markSchema>;

export const resultSchema = z.object({
  id: z.uuid(),
  courseId: z.uuid().nullable(),
  memberId: z.uuid(),
  memberName: z.string(),
  title: z.string(),
  version,
  credits: z.number(),
  passPercent: z.int(),
  marks: z.array(markSchema),
  passed: z.boolean(),
  passId: z
    .uuid()
    .nullable()
    .describe('The attempt that earned the credit: this or an earlier one'),
});
export type QuizResult = z.infer<typeof resultSchema>;

export const courseTotalsSchema = z.object({
  items: z.array(z.object({ version, attempts: z.int(), passes: z.int(), certificates: z.int() })),
});
