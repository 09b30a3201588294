import {
  inEnglish,
  termIn,
  translator,
  type Language,
  type Phrase,
  type Phrased,
  type Phrases,
  type Texts,
  type Translate,
} from '@hearth/contracts';
import { useSyncExternalStore } from 'react';
import { domainAnswers } from '../domains/answers';

const english = { language: 'en' as Language, texts: {} as Texts, translate: inEnglish };
let shown = english;
let wanted: Language = 'en';
const watchers = new Set<() => void>();

export const language = () => shown.language;

function watch(changed: () => void) {
  watchers.add(changed);
  return () => watchers.delete(changed);
}

export const useLanguage = () => useSyncExternalStore(watch, language);

export function switchTo(next: Language, texts: Texts | false): void {
  if (next === shown.language) return;
  shown = texts ? { language: next, texts, translate: translator(next, texts) } : english;
}

/** Shows the portal in a language, once its texts have loaded. */
export async function showIn(next: Language): Promise<void> {
  wanted = next;
  const texts = next === 'es' && (await domainAnswers.loadSpanish());
  if (wanted !== next) return;
  switchTo(next, texts);
  document.documentElement.lang = next;
  for (const changed of watchers) changed();
}

const hasWords = (text: string) => /\p{L}/u.test(text.replace(/\{\{.+?\}\}/g, ''));

/** Visible text, by its English. */
export const t: Translate = (text, values) => {
  // The browser tests listen for this.
  if (shown !== english && hasWords(text) && !Object.hasOwn(shown.texts, text))
    globalThis.dispatchEvent?.(new CustomEvent('untranslated', { detail: text }));
  return shown.translate(text, values);
};

export const say = ({ text, values }: Phrase) => t(text, values);

/** A refusal, or what is wrong with a field. */
export const tell = ({ message = '', phrase }: Partial<Phrased>) =>
  phrase ? say(phrase) : t(message);

/** A text that came in English with `phrases` beside it. One that has none, such as a name, stays. */
export function retold(text: string, phrases: Phrases = {}, otherwise = (same: string) => same) {
  const phrase = Object.hasOwn(phrases, text) && phrases[text];
  return phrase ? say(phrase) : otherwise(text);
}

/** What may be the agency's own wording, such as a list entry: translated only if it is ours. */
export const term = (text: string) => termIn(shown.texts, text);
