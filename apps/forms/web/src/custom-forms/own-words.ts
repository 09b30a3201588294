import type { DocumentData, Phrase, Phrases } from '@hearth/contracts';
import type { Definition, Question, Wording } from '@hearth/forms-contract';
import { term } from '@hearth/web';
import { own } from './use-offered';

const wordingsOf = ({ label, options = [], columns = [] }: Question): Wording[] => [
  label,
  ...options.map((option) => option.label),
  ...columns.flatMap(wordingsOf),
];

/** A kept document is English. This gives each of the agency's own words a phrase, so that it is shown as they wrote it. */
export function inOwnWords(document: DocumentData, { sections }: Definition): DocumentData {
  const wordings = sections.flatMap(({ title, questions }) => [
    title,
    ...questions.flatMap(wordingsOf),
  ]);
  const shown = new Map(wordings.map((one) => [one.en, one.es ? own(one) : term(one.en)]));
  const say = (english: string) => shown.get(english) ?? english;
  const reworded = ({ text, values = {} }: Phrase): Phrase => {
    const { entries, list } = values;
    return {
      text,
      values: {
        ...values,
        ...(Array.isArray(entries) && { entries: entries.map(say) }),
        ...(typeof list === 'string' && { list: say(list) }),
      },
    };
  };
  const phrases: Phrases = Object.fromEntries([
    ...Object.entries(document.phrases ?? {}).map(([text, one]) => [text, reworded(one)] as const),
    ...[...shown].map(([text, words]) => [text, { text: '{{words}}', values: { words } }] as const),
  ]);
  return { ...document, phrases };
}
