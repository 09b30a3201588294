import { stateNames } from '../agency/states';
import { timeZoneNames, zoneSpellings } from '../agency/time-zones';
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

/** Any state, the District of Columbia or Puerto Rico. */
export const usState = {
  ...choiceOf('State', stateNames),
  synonyms: { 'Washington DC': 'DC' },
} as const satisfies Field;

/** One of the states that the agency serves. */
export const ourState = { ...usState, served: true } as const satisfies Field;

/** Any number of them. */
export const ourStates = { ...ourState, kind: 'choices', label: 'States' } as const satisfies Field;

export const usTimeZone = {
  ...choiceOf('Time zone', timeZoneNames),
  synonyms: zoneSpellings,
} as const satisfies Field;
