import type { Values } from '@hearth/contracts';
import { spanishName } from './spanish-version';

/** Spanish whose English has changed under it. For each path, such as `modules.2.text`, the English that it translates. */
export type Outdated = Record<string, string>;

const isRows = (value: unknown): value is Values[] =>
  Array.isArray(value) && value.every((row) => typeof row === 'object');

/** Each text that has a Spanish twin, also in rows. */
export function translationsIn(
  values: Values,
  within = '',
): { path: string; english: string; spanish: string }[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (isRows(value))
      return value.flatMap((row, index) => translationsIn(row, `${within}${name}.${index}.`));
    const spanish = values[spanishName(name)];
    return spanish
      ? [{ path: within + name, english: String(value ?? ''), spanish: String(spanish) }]
      : [];
  });
}

/** What is outdated after an edit. Rows can be moved, so a translation is known by its field and its words. */
export function outdatedAfter(before: Values, outdated: Outdated, after: Values): Outdated {
  const keyOf = (path: string, spanish: string) => `${path.replace(/\.\d+/g, '')} ${spanish}`;
  const sources = new Map<string, string[]>();
  for (const { path, english, spanish } of translationsIn(before)) {
    const key = keyOf(path, spanish);
    sources.set(key, [...(sources.get(key) ?? []), outdated[path] ?? english]);
  }
  return Object.fromEntries(
    translationsIn(after).flatMap(({ path, english, spanish }) => {
      const known = sources.get(keyOf(path, spanish)) ?? [];
      return known[0] === undefined || known.includes(english) ? [] : [[path, known[0]]];
    }),
  );
}

/** The values without their outdated Spanish, so that its readers get the English. */
export function withoutOutdated(values: Values, paths: readonly string[], within = ''): Values {
  const kept = { ...values };
  for (const [name, value] of Object.entries(values)) {
    if (isRows(value))
      kept[name] = value.map((row, index) =>
        withoutOutdated(row, paths, `${within}${name}.${index}.`),
      );
    if (paths.includes(within + name)) kept[spanishName(name)] = null;
  }
  return kept;
}
