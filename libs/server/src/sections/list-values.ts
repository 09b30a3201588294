import {
  listOf,
  phrased,
  type Field,
  type Lookups,
  type Section,
  type Value,
  type Values,
} from '@hearth/contracts';
import { entryNamed } from '../agency/entries';
import type { Reading } from './spelling';

/** Spells a value as the agency's list does. Only a `lookup` field insists that it is on the list. */
export function fromList(field: Field, value: Value, lookups: Lookups): Reading {
  const list = listOf(field);
  if (!list || typeof value !== 'string') return { value };
  const entry = entryNamed(lookups, list, value);
  if (entry || field.kind === 'text') return { value: entry?.value ?? value };
  const offered = lookups[list].filter((one) => !one.retired).map((one) => one.value);
  const { message, phrase } = phrased('Choose one of: {{offered}}', {
    offered: offered.join(', '),
  });
  return { error: message, phrase };
}

/** Checked values as a section's table holds them, with an id in place of each entry of a list. */
export function withEntryIds({ fields }: Section, values: Values, lookups: Lookups): Values {
  const stored: Values = {};
  for (const [name, value] of Object.entries(values)) {
    const field = fields[name];
    const list = field && listOf(field);
    const entry = list && typeof value === 'string' ? entryNamed(lookups, list, value) : undefined;
    if (list) stored[`${name}Id`] = entry?.id ?? null;
    if (field?.kind !== 'lookup') stored[name] = entry ? null : value;
  }
  return stored;
}
