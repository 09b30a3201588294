import { formatDay, formatTime } from '../common/dates';
import type { Phrase } from '../common/phrase';
import type { Language } from './languages';

/** One language's texts, by their English. */
export type Texts = Readonly<Record<string, string>>;

export type Translate = (english: string, values?: Phrase['values']) => string;

/** {{name}} or {{name, format}}. */
export const PLACEHOLDER = /\{\{(\w+)(?:, (\w+))?\}\}/g;

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** How a placeholder may ask for its value to be written. */
export function formatsOf(language: Language, texts: Texts) {
  const term = (english: string) => (Object.hasOwn(texts, english) && texts[english]) || english;
  return {
    day: (date: string) => formatDay(date, language),
    time: (time: string) => formatTime(time, language),
    /** A noun, a label or a list entry. One that the agency added stays as it is. */
    term,
    /** A title or a label, inside a sentence. */
    lower: (title: string) => term(capitalized(title)).toLowerCase(),
  };
}

export function translator(language: Language, texts: Texts): Translate {
  const formats = formatsOf(language, texts);
  return (english, values = {}) =>
    formats
      .term(english)
      .replace(PLACEHOLDER, (placeholder, name: string, format?: keyof typeof formats) => {
        if (!Object.hasOwn(values, name)) return placeholder;
        return format ? formats[format](String(values[name])) : String(values[name]);
      });
}

/**
 * A phrase in English, for a message that travels as one string: a refusal, or what is wrong with a
 * field. The browser knows the phrase again by its words, and translates it.
 */
export const fill = translator('en', {});
