import type { FieldError, Fields, ValuesOf } from '@hearth/contracts';
import { defineKind, pictureFields, privateAudience, titleField } from '../items/kind';
import { inLanguage } from '../items/spanish-version';
import { contentPaths } from '../paths';

export const moduleFields = {
  title: titleField,
  text: { kind: 'rich', label: 'Text', spanish: 'Text in Spanish', required: true },
  ...pictureFields,
} as const satisfies Fields;

export const quizQuestionFields = {
  text: {
    kind: 'text',
    label: 'Question',
    spanish: 'Question in Spanish',
    required: true,
    multiline: true,
    max: 600,
  },
  explanation: {
    kind: 'text',
    label: 'Explanation',
    spanish: 'Explanation in Spanish',
    hint: 'Shown with the right answer, once the quiz is passed.',
    multiline: true,
    max: 1000,
  },
  answers: {
    kind: 'rows',
    label: 'Answers',
    noun: 'answer',
    required: true,
    movable: true,
    max: 8,
    fields: {
      text: {
        kind: 'text',
        label: 'Answer',
        spanish: 'Answer in Spanish',
        required: true,
        max: 300,
      },
      right: { kind: 'boolean', label: 'This is the right answer' },
    },
  },
} as const satisfies Fields;
export type QuizQuestion = ValuesOf<typeof quizQuestionFields>;

export const MAX_MODULES = 30;
export const MAX_QUESTIONS = 60;

function faultOf({ answers }: QuizQuestion): string | undefined {
  if (answers.length < 2) return 'Give at least two answers';
  if (new Set(answers.map(({ text }) => text)).size < answers.length)
    return 'Two of these answers are the same';
  if (answers.filter(({ right }) => right).length !== 1) return 'Tick exactly one right answer';
  return undefined;
}

export const courses = defineKind({
  title: 'Courses',
  noun: 'course',
  path: contentPaths.editCourses,
  readPath: contentPaths.courses,
  fields: {
    title: titleField,
    text: { kind: 'rich', label: 'Description', spanish: 'Text in Spanish' },
    credits: {
      kind: 'number',
      label: 'Credit hours',
      required: true,
      min: 0.25,
      max: 40,
      decimals: 2,
    },
    passPercent: { kind: 'number', label: 'Percent to pass', required: true, min: 1, max: 100 },
    repeatMonths: {
      kind: 'number',
      label: 'Months until it earns credit again',
      hint: 'Left empty, a person earns the credit only once.',
      min: 1,
      max: 120,
    },
    sample: { kind: 'boolean', label: 'Mark it as a sample that the agency has yet to review' },
    modules: {
      kind: 'rows',
      label: 'Modules',
      noun: 'module',
      required: true,
      movable: true,
      max: MAX_MODULES,
      fields: moduleFields,
    },
    questions: {
      kind: 'rows',
      label: 'Questions',
      noun: 'question',
      required: true,
      movable: true,
      max: MAX_QUESTIONS,
      fields: quizQuestionFields,
    },
    certificateTitle: { kind: 'text', label: 'Title of the certificate', required: true, max: 80 },
    certificateSigner: { kind: 'text', label: 'Issued by', hint: 'A name and a job title.' },
    ...privateAudience,
  },
  initial: { credits: 1, passPercent: 80, certificateTitle: 'Certificate of completion' },
  columns: ['credits'],
  order: 'chosen',
  unlisted: ['modules', 'questions'],
  secret: ['questions'],
  check: ({ questions }) =>
    questions.flatMap((question, index): FieldError[] => {
      const message = faultOf(question) ?? faultOf(inLanguage('es', quizQuestionFields, question));
      return message ? [{ field: `questions.${index}.answers`, message }] : [];
    }),
});
export type CourseValues = ValuesOf<typeof courses.fields>;
