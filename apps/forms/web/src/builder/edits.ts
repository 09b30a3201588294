// Changes to a draft. Each leaves what it does not touch as the same object.
import {
  hasOptions,
  optionKeysOf,
  prefills,
  questionKinds,
  spotsOf,
  type Condition,
  type Definition,
  type FormSection,
  type Question,
  type QuestionKind,
  type Wording,
} from '@hearth/forms-contract';

export type Option = NonNullable<Question['options']>[number];
export type Item = FormSection | Question | Option;

/** One of a draft's lists, by the key of what holds it. */
export type List =
  { name: 'sections'; of?: never } | { name: 'questions' | 'columns' | 'options'; of: string };

export const newKey = () =>
  `q${[...crypto.getRandomValues(new Uint8Array(6))].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;

export const blank: Wording = { en: '', es: '' };
export const newOption = (label = blank): Option => ({ key: newKey(), label });
export const newQuestion = (): Question => ({ key: newKey(), kind: 'text', label: blank });
export const newSection = (): FormSection => ({ key: newKey(), title: blank, questions: [] });

function mapKeeping<One>(list: One[], change: (one: One) => One) {
  const changed = list.map(change);
  return changed.every((one, index) => one === list[index]) ? list : changed;
}

function mapQuestions(draft: Definition, change: (question: Question) => Question): Definition {
  function visit(question: Question): Question {
    const columns = question.columns && mapKeeping(question.columns, visit);
    return change(columns === question.columns ? question : { ...question, columns });
  }
  const sections = draft.sections.map((section) => {
    const questions = mapKeeping(section.questions, visit);
    return questions === section.questions ? section : { ...section, questions };
  });
  return { ...draft, sections };
}

export const changeQuestion = (draft: Definition, key: string, changes: Partial<Question>) =>
  mapQuestions(draft, (one) => (one.key === key ? { ...one, ...changes } : one));

export const changeSection = (draft: Definition, key: string, changes: Partial<FormSection>) => ({
  ...draft,
  sections: draft.sections.map((one) => (one.key === key ? { ...one, ...changes } : one)),
});

export function itemsOf(draft: Definition, { name, of }: List): Item[] {
  if (name === 'sections') return draft.sections;
  if (name === 'questions') return draft.sections.find(({ key }) => key === of)?.questions ?? [];
  return spotsOf(draft).find(({ question }) => question.key === of)?.question[name] ?? [];
}

function changeList(draft: Definition, list: List, change: (items: Item[]) => Item[]) {
  const changes = { [list.name]: change(itemsOf(draft, list)) };
  if (list.name === 'sections') return { ...draft, ...changes };
  return (list.name === 'questions' ? changeSection : changeQuestion)(draft, list.of, changes);
}

export const add = (draft: Definition, list: List, item: Item, index = Infinity) =>
  changeList(draft, list, (items) => items.toSpliced(index, 0, item));

export const remove = (draft: Definition, list: List, key: string) =>
  changeList(draft, list, (items) => items.filter((one) => one.key !== key));

/** A place in a list: before the item that has this index. */
export interface Gap {
  list: List;
  index: number;
}

export function move(draft: Definition, from: List, key: string, to: Gap) {
  const items = itemsOf(draft, from);
  const was = items.findIndex((one) => one.key === key);
  const item = items[was];
  if (!item) return draft;
  const index = from.of === to.list.of && was < to.index ? to.index - 1 : to.index;
  return add(remove(draft, from, key), to.list, item, index);
}

/** One step up or down. From the edge of its section, a question goes on into the next. */
export function gapBeside(draft: Definition, list: List, key: string, by: 1 | -1): Gap | undefined {
  const items = itemsOf(draft, list);
  const next = items.findIndex((one) => one.key === key) + by;
  if (items[next]) return { list, index: by > 0 ? next + 1 : next };
  if (list.name !== 'questions') return undefined;
  const section = draft.sections[draft.sections.findIndex((one) => one.key === list.of) + by];
  return (
    section && {
      list: { name: 'questions', of: section.key },
      index: by > 0 ? 0 : section.questions.length,
    }
  );
}

const withColumns = (question: Question) => [question, ...(question.columns ?? [])];

/** With keys of its own. Conditions among its questions are then among the copies. */
export function copyOf<Part extends FormSection | Question>(part: Part): Part {
  const questions = 'questions' in part ? part.questions : [part as Question];
  const keys = new Map(questions.flatMap(withColumns).map(({ key }) => [key, newKey()]));
  const copy = ({ key, when, columns, ...rest }: Question): Question => ({
    ...rest,
    key: keys.get(key) ?? key,
    when: when && { ...when, question: keys.get(when.question) ?? when.question },
    columns: columns?.map(copy),
    dates: undefined,
  });
  return 'questions' in part
    ? { ...part, key: newKey(), questions: questions.map(copy) }
    : (copy(part) as Part);
}

/** A file or a program may give two things one key, and the builder could not tell those apart. */
export function withDistinctKeys(draft: Definition): Definition {
  const renewing =
    (seen = new Set<string>()) =>
    <One extends Item>(one: One) =>
      seen.has(one.key) || !seen.add(one.key) ? { ...one, key: newKey() } : one;
  const renew = renewing();
  return mapQuestions({ ...draft, sections: draft.sections.map(renew) }, (question) => {
    const options = question.options && mapKeeping(question.options, renewing());
    return renew(options === question.options ? question : { ...question, options });
  });
}

const KIND_MARK = /zz[\da-f]$/;

/**
 * A published key keeps its kind, so another kind gets a key made from it. Changing back gives
 * the first key again, and with it the question's column of the spreadsheet.
 */
export function keyAs(
  draft: Definition,
  usedKeys: Record<string, string>,
  key: string,
  kind: QuestionKind,
) {
  const root = key.replace(KIND_MARK, '');
  const others = spotsOf(draft).map(({ question }) => question.key);
  const fits = (one: string) =>
    one.length <= 21 &&
    (one === key || !others.includes(one)) &&
    (usedKeys[one] ?? kind).split(' ')[0] === kind;
  return [root, `${root}zz${questionKinds.indexOf(kind).toString(16)}`].find(fits) ?? newKey();
}

/** Gives a question another kind and the key for it. Conditions on it follow. */
export function changeKind(draft: Definition, key: string, kind: QuestionKind, nextKey: string) {
  const follow = <One extends { when?: Condition }>(one: One) =>
    one.when?.question === key ? { ...one, when: { ...one.when, question: nextKey } } : one;
  return mapQuestions({ ...draft, sections: draft.sections.map(follow) }, (one) =>
    one.key === key
      ? {
          ...one,
          key: nextKey,
          kind,
          prefill: one.prefill && prefills[one.prefill].kind === kind ? one.prefill : undefined,
          ...(hasOptions(kind) && !one.options?.length && { options: [newOption()] }),
        }
      : follow(one),
  );
}

/** A new condition starts on the first answer, which for most is Yes. */
export const conditionOn = (question: Question): Condition => ({
  question: question.key,
  options: optionKeysOf(question).slice(0, 1),
});

const BULLET = /^\s*(?:[•·▪◦☐□]\s*|(?:[-*–]|\d+[.)])\s+)/;

/** Lines pasted in at an option. English makes options, with the Spanish from a second column. Spanish fills them in downward. */
export function pasteOptions(options: Option[], index: number, side: keyof Wording, text: string) {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .replace(BULLET, '')
        .trim()
        .split('\t')
        .map((cell) => cell.trim()),
    )
    .filter(([first]) => first);
  if (side === 'es') {
    const filled = lines.map(([es = ''], at) => {
      const option = options[index + at] ?? newOption();
      return { ...option, label: { ...option.label, es } };
    });
    return options.toSpliced(index, filled.length, ...filled);
  }
  const made = lines.map(([en = '', es = '']) => newOption({ en, es }));
  const here = options[index];
  const [first, ...rest] = made;
  if (!here || !first || here.label.en.trim()) return options.toSpliced(index + 1, 0, ...made);
  const label = { en: first.label.en, es: first.label.es || here.label.es };
  return options.toSpliced(index, 1, { ...here, label }, ...rest);
}
