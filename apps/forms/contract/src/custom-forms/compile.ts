// From what the builder saves to the fields that the form kit and the server both work on.
import type { Field, Fields, Language, When } from '@hearth/contracts';
import {
  yesNo,
  type Condition,
  type Definition,
  type FormSection,
  type Question,
  type Wording,
} from '../builder/definition';
import {
  childId,
  MAX_NARRATIVE,
  type Built,
  type FormDefinition,
  type FormPart,
} from '../filing/form';

const FEW_OPTIONS = 6;
const MAX_FILES = 10;
const MAX_ROWS = 50;
const LARGEST = 999_999_999;

export const wordsIn = (language: Language, { en, es }: Wording) => (language === 'es' && es) || en;

/** A question with the conditions that it is under: its section's, and its own. */
interface Placed {
  question: Question;
  conditions: Condition[];
}

const placedIn = (questions: Question[], section?: Condition): Placed[] =>
  questions.map((question) => ({
    question,
    conditions: [section ?? [], question.when ?? []].flat(),
  }));

/** Its conditions, and those of every question that they rest on. One on no question is left out. */
function conditionsOf(start: Placed, all: Map<string, Placed>): When[] {
  const reached = new Set([start]);
  const found = new Map<Condition, When>();
  for (const { conditions } of reached) {
    for (const condition of conditions) {
      const on = all.get(condition.question);
      if (!on) continue;
      reached.add(on);
      const is = on.question.kind === 'tick' || condition.options;
      found.set(condition, { field: condition.question, is });
    }
  }
  return [...found.values()];
}

function fieldOf(question: Question, language: Language, inRow: boolean): Field {
  const { kind, required = false } = question;
  const say = (wording?: Wording) => (wording && wordsIn(language, wording)) || undefined;
  const common = {
    label: say(question.label) ?? '',
    hint: say(question.help),
    required,
    verbatim: true,
  };
  const labels = Object.fromEntries(
    (question.options ?? []).map(({ key, label }) => [key, say(label) ?? '']),
  );
  const options = Object.keys(labels);
  switch (kind) {
    case 'text':
      return { ...common, kind, max: 400 };
    case 'longText':
      return { ...common, kind: 'text', multiline: true, max: MAX_NARRATIVE };
    case 'signature':
      return { ...common, kind: 'text', signs: true, missing: 'Type your name to sign' };
    case 'tick':
      return { ...common, kind: 'boolean', mustTick: required, required: false };
    case 'yesNo': {
      const words = { ...yesNo, ...(language === 'es' && { qyes: 'Sí' }) };
      return {
        ...common,
        kind: 'choice',
        options: Object.keys(yesNo),
        labels: words,
        radios: true,
      };
    }
    case 'choice':
      return { ...common, kind, options, labels, radios: options.length <= FEW_OPTIONS };
    case 'choices':
      return { ...common, kind, options, labels };
    case 'date':
      return { ...common, kind, past: question.past || question.dates };
    case 'number': {
      const { min = 0, max = LARGEST, decimals } = question;
      return { ...common, kind, min, max, decimals };
    }
    case 'photos':
      return inRow
        ? { ...common, kind: 'file', only: 'picture' }
        : { ...common, kind: 'files', only: 'picture', max: MAX_FILES };
    case 'files':
      return { ...common, kind, max: MAX_FILES };
    case 'rows': {
      const fields = fieldsOf(placedIn(question.columns ?? []), language, true);
      return { ...common, kind, fields, max: MAX_ROWS, noun: say(question.noun) ?? 'row' };
    }
    default:
      return { ...common, kind };
  }
}

function fieldsOf(placed: Placed[], language: Language, inRow = false): Fields {
  const all = new Map(placed.map((one) => [one.question.key, one]));
  return Object.fromEntries(
    placed.map((one) => {
      const when = conditionsOf(one, all);
      const field = fieldOf(one.question, language, inRow);
      return [one.question.key, when.length > 0 ? { ...field, when } : field];
    }),
  );
}

const subjectFields: Record<Definition['about'], Fields> = {
  child: { childId },
  member: {
    memberId: { kind: 'row', label: 'Household member', section: 'household', required: true },
  },
  home: {},
};

/** It does not throw on a definition that is still being built. */
export function compile(definition: Definition, language: Language = 'en'): FormDefinition {
  const { sections, about, filledBy } = definition;
  const placed = sections.flatMap(({ questions, when }) => placedIn(questions, when));
  const fields = fieldsOf(placed, language);
  function turnOf(own: FormSection[]) {
    const parts: FormPart[] = own.map(({ title, help, questions }) => ({
      title: wordsIn(language, title) || undefined,
      hint: help && wordsIn(language, help),
      names: questions.map(({ key }) => key),
      verbatim: true,
    }));
    const names = new Set(parts.flatMap((part) => part.names));
    const ofTurn = Object.entries(fields).filter(([name]) => names.has(name));
    return { parts, fields: Object.fromEntries(ofTurn) };
  }
  const isSecond = ({ staff }: FormSection) => filledBy === 'both' && staff;
  const first = turnOf(sections.filter((section) => !isSecond(section)));
  const subject = subjectFields[about];
  return {
    kind: 'custom-forms',
    version: 0,
    heading: wordsIn(language, definition.title),
    fields: { ...subject, ...first.fields },
    parts: [...(about === 'home' ? [] : [{ names: Object.keys(subject) }]), ...first.parts],
    dateField: placed.find(({ question }) => question.dates)?.question.key,
    second: filledBy === 'both' ? turnOf(sections.filter(isSecond)) : undefined,
  };
}

export const compileBuilt = (built: Built, language?: Language): FormDefinition => ({
  ...compile(built.definition, language),
  version: built.number,
  built,
});
