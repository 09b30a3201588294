import { states } from '../agency/lists';
import type { Field } from './fields';

/** A field that is required here, perhaps with its own words for when it is left empty. */
export const must = <const F extends Field>(field: F, missing?: string) =>
  ({ ...field, required: true, missing }) as const;

/** One of several codes, each with its label. */
export const choiceOf = <Option extends string>(label: string, labels: Record<Option, string>) =>
  ({ kind: 'choice', label, labels, options: Object.keys(labels) as Option[] }) as const;

/** What makes a choice of records, shown by their names. */
export const amongNamed = (rows: readonly { id: string; name: string }[]) =>
  ({
    options: rows.map(({ id }) => id),
    labels: Object.fromEntries(rows.map(({ id, name }) => [id, name])),
    verbatim: true,
  }) as const;

export const oneOfNamed = (label: string, rows: Parameters<typeof amongNamed>[0]) =>
  ({ kind: 'choice', label, required: true, ...amongNamed(rows) }) as const;

export const beginDate = { kind: 'date', label: 'Begin date' } as const satisfies Field;

export const endDate = {
  kind: 'date',
  label: 'End date',
  notBefore: 'beginDate',
} as const satisfies Field;

export const genders = ['Female', 'Male', 'Other'] as const;

export const gender = {
  kind: 'choice',
  label: 'Gender',
  options: genders,
  synonyms: { F: 'Female', M: 'Male', X: 'Other' },
} as const satisfies Field;

/** One of the states that the agency serves. */
export const ourState = {
  kind: 'choice',
  label: 'State',
  options: states,
  synonyms: { Kansas: 'KS', Nebraska: 'NE', Oklahoma: 'OK' },
} as const satisfies Field;
