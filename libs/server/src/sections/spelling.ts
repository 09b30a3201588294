import { fill, type Field, type Lookups, type Value } from '@hearth/contracts';

/** Text without its letter case, accents, spacing and punctuation, for matching what people type. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export type Reading = { value: Value } | { error: string };

/** Spells a value as the agency's list does. Only a `lookup` field insists that it is on the list. */
export function fromList(field: Field, value: Value, lookups: Lookups): Reading {
  const list = field.kind === 'lookup' ? field.list : field.kind === 'text' && field.suggestions;
  if (typeof list !== 'string' || typeof value !== 'string') return { value };
  const folded = fold(value);
  const alike = lookups[list].filter((one) => fold(one.value) === folded);
  const entry =
    alike.find((one) => one.value === value) ?? alike.find((one) => !one.retired) ?? alike[0];
  if (entry || field.kind === 'text') return { value: entry?.value ?? value };
  const offered = lookups[list].filter((one) => !one.retired).map((one) => one.value);
  return { error: fill('Choose one of: {{offered}}', { offered: offered.join(', ') }) };
}
