import {
  optionKeysOf,
  spotsOf,
  wordsIn,
  yesNo,
  type Condition,
  type Definition,
  type Question,
  type QuestionKind,
  type Wording,
} from '@hearth/forms-contract';
import { language, t } from '@hearth/web';

export const kindLabels: Record<QuestionKind, string> = {
  text: 'Short answer',
  longText: 'Long answer',
  yesNo: 'Yes or no',
  tick: 'A box to tick',
  choice: 'One of a list',
  choices: 'Several of a list',
  date: 'Date',
  time: 'Time',
  number: 'Number',
  money: 'Amount of money',
  phone: 'Phone',
  email: 'Email',
  photos: 'Photos',
  files: 'Files',
  rows: 'Repeating rows',
  signature: 'Signature',
};

export const aboutLabels: Record<Definition['about'], string> = {
  child: 'A child',
  home: 'The home',
  member: 'A household member',
};

export const fillerLabels: Record<Definition['filledBy'], string> = {
  family: 'The family',
  staff: 'Staff',
  both: 'The family, then staff',
};

export const labeled = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label: t(label) }));

/** Of a form, a section, a question or an option. */
export function nameOf({ title, label }: { title?: Wording; label?: Wording }) {
  const wording = title ?? label;
  return (wording && (wordsIn(language(), wording).trim() || wording.es.trim())) || t('Untitled');
}

export const answersTo = (question: Question) =>
  question.kind === 'yesNo'
    ? labeled(yesNo)
    : optionKeysOf(question).map((value, index) => ({
        value,
        label: nameOf(question.options?.[index] ?? {}),
      }));

export function conditionInWords(when: Condition | undefined, questions: Map<string, Question>) {
  const on = when && questions.get(when.question);
  if (!on) return undefined;
  const label = nameOf(on);
  if (on.kind === 'tick') return t('Shown when “{{label}}” is ticked', { label });
  const chosen = answersTo(on).filter(({ value }) => when.options.includes(value));
  const answers = new Intl.ListFormat(language(), { type: 'disjunction' }).format(
    chosen.map((one) => one.label),
  );
  return t('Shown when “{{label}}” is {{answers}}', { label, answers: answers || '…' });
}

export const questionsIn = (draft: Definition) =>
  new Map(spotsOf(draft).map(({ question }) => [question.key, question]));
