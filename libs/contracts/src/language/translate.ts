import { createInstance } from 'i18next';
import { capitalized } from '../common/capitalized';
import { formatDay, formatMonth, formatTime, formatWeekday } from '../common/dates';
import { joinNames } from '../common/join-names';
import type { Phrase } from '../common/phrase';
import type { Language } from './languages';

/** One language's texts, by their English. */
export type Texts = Readonly<Record<string, string>>;

/** What people typed goes in `values`, and never in `english`. A value named `context` tells apart two meanings of one word. */
export type Translate = (english: string, values?: Phrase['values']) => string;

/** A noun, a label or a list entry. One that the agency added stays as it is. */
export const termIn = (texts: Texts, english: string) =>
  (Object.hasOwn(texts, english) && texts[english]) || english;

export function translator(language: Language, texts: Texts): Translate {
  const i18next = createInstance();
  void i18next.init({
    lng: language,
    fallbackLng: false,
    resources: { [language]: { translation: texts } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    returnEmptyString: false,
    // Whatever shows the text escapes it.
    interpolation: { escapeValue: false },
  });
  const term = (english: string) => termIn(texts, english);
  /** How a placeholder may ask for its value to be written: {{date, day}}. */
  const formats = {
    day: (date: string) => formatDay(date, language),
    weekday: (date: string) => formatWeekday(date, language),
    month: (date: string) => formatMonth(date, language),
    time: (time: string) => formatTime(time, language),
    term,
    terms: (entries: string[]) => joinNames(entries.map(term)),
    /** The agency's own words: their English, and their Spanish if they have any. */
    own: ([english = '', spanish]: string[]) => (language === 'es' && spanish) || english,
    /** A title or a label, inside a sentence. */
    lower: (title: string) => term(capitalized(title)).toLowerCase(),
  };
  for (const [name, format] of Object.entries(formats))
    i18next.services.formatter?.add(name, (value) => format(value as string & string[]));
  return (english, values) =>
    i18next.t(english, { replace: values, context: values?.['context']?.toString() });
}

export const inEnglish = translator('en', {});
