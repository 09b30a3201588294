import type { Phrase } from '../common/phrase';
import { PLACEHOLDER } from './translate';

function patternOf(phrase: string): RegExp {
  const words = phrase.split(/\{\{.+?\}\}/);
  const escaped = words.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${escaped.join('(.+?)')}$`, 's');
}

const isoDay = (written: string) => new Date(`${written} UTC`).toJSON()?.slice(0, 10) ?? written;

/** Undoes `fill`: finds which of these phrases a message was made from, and with what values. */
export function unfiller(phrases: string[]): (message: string) => Phrase | undefined {
  // The longest first, since a short phrase may be the start of another.
  const known = phrases
    .toSorted((a, b) => b.length - a.length)
    .map((text) => ({ text, pattern: patternOf(text) }));
  return (message) => {
    const found = known.find(({ pattern }) => pattern.test(message));
    if (!found) return undefined;
    const [, ...written] = found.pattern.exec(message) ?? [];
    const values = [...found.text.matchAll(PLACEHOLDER)].map(([, name, format], index) => {
      const value = written[index] ?? '';
      return [name, format === 'day' ? isoDay(value) : value];
    });
    return { text: found.text, values: Object.fromEntries(values) as Phrase['values'] };
  };
}
