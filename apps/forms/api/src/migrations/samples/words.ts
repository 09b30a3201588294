import type { Condition, Definition, Question, QuestionKind } from '@hearth/forms-contract';

export const say = (en: string, es: string) => ({ en, es });

export const ask = (
  key: string,
  kind: QuestionKind,
  [en, es]: [string, string],
  more?: Partial<Question>,
): Question => ({ key, kind, label: say(en, es), ...more });

export const required = true;

export const optionsOf = (labels: Record<string, [string, string]>) =>
  Object.entries(labels).map(([key, [en, es]]) => ({ key, label: say(en, es) }));

export const given = (question: string, ...options: string[]): Condition => ({ question, options });

export const forAllHomes = {
  review: false,
  shared: false,
  states: [],
  homeTypeIds: [],
} satisfies Partial<Definition>;
