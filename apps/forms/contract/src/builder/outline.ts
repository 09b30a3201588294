// Ways to look at a definition as a whole.
import { cleanText } from '@hearth/contracts';
import {
  yesNo,
  type Definition,
  type FormSection,
  type Question,
  type QuestionKind,
  type Wording,
} from './definition';

/** How much a draft may hold. It has room for more questions than may be published. */
export const draftLimits = {
  title: 120,
  option: 200,
  label: 500,
  help: 2000,
  sections: 50,
  questions: 400,
  options: 200,
  decimals: 4,
  number: 999_999_999,
} as const;

/** A question and where it stands. A column has the `rows` that it belongs to. */
export interface Spot {
  question: Question;
  section: FormSection;
  rows?: Question;
}

/** Every question in order, each `rows` followed by its columns. */
export const spotsOf = ({ sections }: Pick<Definition, 'sections'>): Spot[] =>
  sections.flatMap((section) =>
    section.questions.flatMap((question) => [
      { question, section },
      ...(question.kind === 'rows' ? (question.columns ?? []) : []).map((column) => ({
        question: column,
        section,
        rows: question,
      })),
    ]),
  );

export const hasOptions = (kind: QuestionKind) => kind === 'choice' || kind === 'choices';

/** A condition can rest on it. */
export const decides = (kind: QuestionKind) =>
  hasOptions(kind) || kind === 'yesNo' || kind === 'tick';

export const fitsInRow = (kind: QuestionKind) =>
  kind !== 'rows' && kind !== 'files' && kind !== 'signature';

export const isStaffTurn = ({ filledBy }: Pick<Definition, 'filledBy'>, { staff }: FormSection) =>
  filledBy === 'both' && Boolean(staff);

export function optionKeysOf({ kind, options = [] }: Question): string[] {
  if (kind === 'yesNo') return Object.keys(yesNo);
  return hasOptions(kind) ? options.map(({ key }) => key) : [];
}

const comparable = (value: unknown) =>
  (typeof value === 'string' ? cleanText(value).trim() : value) || (value === 0 ? 0 : undefined);

/** Equal once saved: text is cleaned then, and what is empty or unticked is as good as absent. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  const [left, right] = [comparable(one), comparable(other)];
  if (typeof left !== 'object' && typeof right !== 'object') return left === right;
  const [these, those] = [left ?? {}, right ?? {}] as Record<string, unknown>[];
  return Object.keys({ ...these, ...those }).every((name) => isSame(these?.[name], those?.[name]));
}

const ifGiven = (help?: Wording) => (isSame(help, undefined) ? undefined : help);

function finishedQuestion(question: Question): Question {
  const { options, min, max, decimals, past, dates, noun, columns, help, ...common } = question;
  const { kind } = common;
  return {
    ...common,
    help: ifGiven(help),
    ...(hasOptions(kind) && { options }),
    ...(kind === 'number' && { min, max, decimals }),
    ...(kind === 'date' && { past, dates }),
    ...(kind === 'rows' && { noun, columns: columns?.map(finishedQuestion) }),
  };
}

/** What is published of a draft, which keeps the settings of a question's former kind in case it is changed back. */
export const finished = (draft: Definition): Definition => ({
  ...draft,
  sections: draft.sections.map((section) => ({
    ...section,
    help: ifGiven(section.help),
    staff: isStaffTurn(draft, section) || undefined,
    questions: section.questions.map(finishedQuestion),
  })),
});

/** What each key stands for. Answers of all versions are joined by key, so this may never change. */
export const usesOfKeys = (definition: Definition): Record<string, string> =>
  Object.fromEntries([
    ...definition.sections.map(({ key }) => [key, 'section'] as const),
    ...spotsOf(definition).map(
      ({ question: { key, kind }, rows }) => [key, rows ? `${kind} in ${rows.key}` : kind] as const,
    ),
  ]);
