import type { Field, Lookups, Value } from '@hearth/contracts';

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
  if (!list || typeof value !== 'string') return { value };
  const folded = fold(value);
  const entry = lookups[list].find((one) => fold(one.value) === folded);
  if (entry || field.kind === 'text') return { value: entry?.value ?? value };
  const offered = lookups[list].filter((one) => !one.retired).map((one) => one.value);
  return { error: `Choose one of: ${offered.join(', ')}` };
}
