import type { Phrase, Phrases } from '../common/phrase';
import { inEnglish, type Translate } from './translate';

/** English for programs, and the phrase that it was written from for the browser to translate. */
export interface Phrased {
  message: string;
  phrase?: Phrase;
}

/** What a refusal says. A text that has no values is its own phrase. */
export type Words = string | Phrased;

export const phrased = (text: string, values: Phrase['values']): Phrased => ({
  message: inEnglish(text, values),
  phrase: { text, values },
});

export const asPhrased = (words: Words): Phrased =>
  typeof words === 'string' ? { message: words } : { message: words.message, phrase: words.phrase };

/** For texts that go out as English, as in a document: `t` writes them, and notes the phrase of each. */
export function notingPhrases() {
  const noted = new Map<string, Phrase>();
  const t: Translate = (text, values) => {
    const english = inEnglish(text, values);
    noted.set(english, { text, values });
    return english;
  };
  /** Of the texts that an answer holds. */
  function phrasesIn(answer: unknown): Phrases {
    const json = JSON.stringify(answer);
    return Object.fromEntries([...noted].filter(([text]) => json.includes(JSON.stringify(text))));
  }
  return { t, phrasesIn };
}

const ofRules = new Map<string, Phrased>();

/** For a rule of a zod schema, whose issue can carry only a string. `phrasedIssue` gives the phrase back. */
export const ruleMessage = (text: string, values: Phrase['values']) => () => {
  const words = phrased(text, values);
  ofRules.set(words.message, words);
  return words.message;
};

export const phrasedIssue = ({ message }: { message: string }): Phrased =>
  ofRules.get(message) ?? { message };
