import type { Course } from '@hearth/content-management-contract';
import type { Fields, Values } from '@hearth/contracts';

export const quizFields = ({ questions }: Pick<Course, 'questions'>): Fields =>
  Object.fromEntries(
    questions.map(({ text, answers }, index) => [
      `question${index + 1}`,
      {
        kind: 'choice',
        label: `${index + 1}. ${text}`,
        required: true,
        radios: true,
        verbatim: true,
        options: answers.map((one) => one.text),
      },
    ]),
  );

export const chosenIn = (fields: Fields, values: Values) =>
  Object.keys(fields).map((name) => String(values[name]));
