// Why a draft cannot be published. The builder shows these as one types, and the server refuses with them.
import { asPhrased, cleanText, phrased, type Phrased, type Words } from '@hearth/contracts';
import { conditionJudge } from './condition-faults';
import {
  MAX_QUESTIONS,
  prefills,
  type Definition,
  type Question,
  type Wording,
} from './definition';
import {
  draftLimits,
  finished,
  fitsInRow,
  hasOptions,
  isStaffTurn,
  spotsOf,
  usesOfKeys,
  type Spot,
} from './outline';

/** The `key` of a fault that is no section's or question's. */
export const WHOLE_FORM = 'form';

export interface Fault extends Phrased {
  key: string;
}

/** What a portal knows beyond the draft. Whatever is left out is not checked. */
export interface Surroundings {
  published?: Pick<Definition, 'about' | 'filledBy'> | null;
  /** The `usesOfKeys` of all published versions. */
  usedKeys?: Record<string, string>;
  states?: readonly string[];
  homeTypeIds?: readonly string[];
}

type Found = Words | false | null | undefined;

const plain = (text = '') => cleanText(text).trim().toLowerCase().replace(/\s+/g, ' ');
const isBlank = (wording?: Wording) => !plain(wording?.en);
const lacksEnglish = (wording?: Wording) => isBlank(wording) && Boolean(plain(wording?.es));

const overLimit = (max: number, ...wordings: (Wording | undefined)[]) =>
  wordings.some((one) => one && Math.max(one.en.trim().length, one.es.trim().length) > max) &&
  phrased('One of its texts is longer than {{max}} characters.', { max });

function repeated(texts: string[]) {
  const seen = new Set<string>();
  return texts.filter((text) => seen.has(plain(text)) || !seen.add(plain(text)));
}

function formFaults(definition: Definition, known: Surroundings): Found[] {
  const { title, purpose, about, filledBy, sections } = definition;
  const count = spotsOf(definition).length;
  const turns = new Set(sections.map((section) => isStaffTurn(definition, section)));
  const strays = (chosen: string[], all?: readonly string[]) =>
    all && chosen.some((one) => !all.includes(one));
  return [
    isBlank(title) && 'Give the form a title.',
    lacksEnglish(purpose) && 'Say in English too what the form is for.',
    overLimit(draftLimits.title, title),
    overLimit(draftLimits.label, purpose),
    sections.length > draftLimits.sections &&
      phrased('A form can have at most {{max}} sections.', { max: draftLimits.sections }),
    sections.length === 0 && 'Add a section with at least one question.',
    count > MAX_QUESTIONS &&
      phrased('A form can have at most {{max}} questions, and this one has {{total}}.', {
        max: MAX_QUESTIONS,
        total: count,
      }),
    filledBy === 'both' &&
      turns.size < 2 &&
      'A form that both fill in needs a section for the family and a section for staff.',
    known.published &&
      (known.published.about !== about || known.published.filledBy !== filledBy) &&
      'Whom a form is about and who fills it in cannot change once it is published.',
    strays(definition.states, known.states) &&
      'It is offered in a state that the agency does not serve.',
    strays(definition.homeTypeIds, known.homeTypeIds) &&
      'It is offered to a type of home that the agency does not have.',
  ];
}

function optionFaults({ options = [] }: Question): Found[] {
  const labels = options.map(({ label }) => label).filter((label) => !isBlank(label));
  const [option] = [
    ...repeated(labels.map(({ en }) => en)),
    ...repeated(labels.map(({ en, es }) => (plain(es) ? es : en))),
  ];
  return [
    options.length === 0 && 'Add at least one option.',
    options.length > draftLimits.options &&
      phrased('A question can have at most {{max}} options.', { max: draftLimits.options }),
    overLimit(draftLimits.option, ...options.map(({ label }) => label)),
    labels.length < options.length && 'Write each option in English, or remove it.',
    option && phrased('“{{option}}” is there twice.', { option }),
    repeated(options.map(({ key }) => key)).length > 0 && 'Two of its options have the same key.',
  ];
}

function numberFaults({ min = 0, max = draftLimits.number, decimals = 0 }: Question): Found[] {
  return [
    min > max &&
      phrased('The lowest number, {{min}}, is more than the highest, {{max}}.', { min, max }),
    [min, max].some((limit) => Number(limit.toFixed(decimals)) !== limit) &&
      'Its lowest or highest number has more decimals than an answer may have.',
  ];
}

function datingFaults(definition: Definition, spot: Spot, first?: Question): Found[] {
  const { question, section, rows } = spot;
  return [
    question !== first && 'Only one date can be the day that the form is about.',
    !question.required && 'The day that the form is about must be required.',
    (question.when ?? section.when ?? rows) &&
      'The day that the form is about must always be asked: not under a condition, and not in a row.',
    isStaffTurn(definition, section) &&
      'The day that the form is about must be in a section that the family fills in.',
  ];
}

export function prefillFits({ about }: Definition, { question: { prefill, kind }, rows }: Spot) {
  if (!prefill) return true;
  const source = prefills[prefill];
  return !rows && source.kind === kind && (!('about' in source) || source.about === about);
}

function questionFaults(definition: Definition, spot: Spot): Found[] {
  const { question, rows } = spot;
  const { kind } = question;
  return [
    isBlank(question.label) && 'Write the question in English.',
    overLimit(draftLimits.label, question.label),
    overLimit(draftLimits.title, question.noun),
    rows && !fitsInRow(kind) && 'A row cannot hold rows, files or a signature.',
    !prefillFits(definition, spot) && 'What it starts with does not fit this question or form.',
    ...(hasOptions(kind) ? optionFaults(question) : []),
    ...(kind === 'number' ? numberFaults(question) : []),
    kind === 'rows' && isBlank(question.noun) && 'Say what one row is called.',
    kind === 'rows' && !question.columns?.length && 'Add at least one question to its rows.',
  ];
}

/** In the order of the form. */
export function definitionFaults(draft: Definition, known: Surroundings = {}): Fault[] {
  const definition = finished(draft);
  const spots = spotsOf(definition);
  const judge = conditionJudge(definition);
  const dating = spots.find(({ question }) => question.dates)?.question;
  const uses = usesOfKeys(definition);
  const twins = new Set(
    repeated(
      [...definition.sections, ...spots.map(({ question }) => question)].map((one) => one.key),
    ),
  );

  const at = (key: string, found: Found[]) =>
    found.flatMap((words) => (words ? { key, ...asPhrased(words) } : []));
  const ofPart = ({ key, help }: { key: string; help?: Wording }, found: Found[]) =>
    at(key, [
      ...found,
      overLimit(draftLimits.help, help),
      lacksEnglish(help) && 'Write its help text in English too.',
      twins.has(key) &&
        'Something else in this form has the same key. Duplicate it, and remove the original.',
      (known.usedKeys?.[key] ?? uses[key]) !== uses[key] &&
        'Its key was published for something else. Duplicate it, and remove the original.',
    ]);

  return [
    ...at(WHOLE_FORM, formFaults(definition, known)),
    ...definition.sections.flatMap((section) => [
      ...ofPart(section, [
        isBlank(section.title) && 'Give the section a title.',
        overLimit(draftLimits.title, section.title),
        section.questions.length === 0 && 'Add a question to this section, or remove it.',
        section.when && judge(section.when, section),
      ]),
      ...spotsOf({ sections: [section] }).flatMap((spot) =>
        ofPart(spot.question, [
          ...questionFaults(definition, spot),
          ...(spot.question.dates ? datingFaults(definition, spot, dating) : []),
          spot.question.when && judge(spot.question.when, section, spot),
        ]),
      ),
    ]),
  ];
}
