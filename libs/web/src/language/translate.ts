import { formatsOf, type Language, type Phrase, type Texts } from '@hearth/contracts';
import i18next from 'i18next';
import { useSyncExternalStore } from 'react';

void i18next.init({
  lng: 'en',
  fallbackLng: false,
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // React escapes what it shows.
  interpolation: { escapeValue: false },
});

let formats = formatsOf('en', {});
let unfill: ((message: string) => Phrase | undefined) | undefined;
let wanted: Language = 'en';

type Format = keyof typeof formats;
const writing = (format: Format) => (value: unknown) => formats[format](String(value));
for (const format of Object.keys(formats) as Format[])
  i18next.services.formatter?.add(format, writing(format));

export const language = () => i18next.language as Language;

const watch = (changed: () => void) => {
  i18next.on('languageChanged', changed);
  return () => i18next.off('languageChanged', changed);
};
export const useLanguage = () => useSyncExternalStore(watch, language);

/** Shows the portal in a language, once its texts have loaded. */
export async function showIn(next: Language): Promise<void> {
  wanted = next;
  const catalog = next === 'es' ? await import('./spanish') : undefined;
  if (wanted !== next) return;
  const texts: Texts = catalog?.spanish ?? {};
  formats = formatsOf(next, texts);
  unfill = catalog?.unfill;
  i18next.addResourceBundle(next, 'translation', texts);
  document.documentElement.lang = next;
  await i18next.changeLanguage(next);
}

const hasWords = (english: string) => /\p{L}/u.test(english.replace(/\{\{.+?\}\}/g, ''));

/**
 * Visible text, by its English. What people typed goes in `values`, and never in `english`. A value
 * named `context` tells apart two meanings of one word.
 */
export function t(english: string, values?: Phrase['values']): string {
  if (unfill && hasWords(english) && !i18next.exists(english)) {
    const phrase = unfill(english);
    if (phrase && phrase.text !== english) return say(phrase);
    // The browser tests listen for this.
    window.dispatchEvent(new CustomEvent('untranslated', { detail: english }));
  }
  return i18next.t(english, { replace: values, context: values?.['context']?.toString() });
}

export const say = ({ text, values }: Phrase) => t(text, values);

/** What may be the agency's own wording, such as a list entry: translated only if it is ours. */
export const term = (english: string) => formats.term(english);

/** Several of those, as the server joins them. A name such as "White, Ann" is none, and stays. */
export function terms(joined: string): string {
  const parts = joined.split(', ');
  return parts.every((part) => i18next.exists(part)) ? parts.map(term).join(', ') : term(joined);
}
