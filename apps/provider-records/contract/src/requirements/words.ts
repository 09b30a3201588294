/** What a list is for. */
export const purposes = {
  first: 'First license',
  renewal: 'Renewal',
  kinship: 'Kinship approval',
} as const;
export type Purpose = keyof typeof purposes;

/** What a requirement is asked of. */
export const holders = {
  home: 'The home',
  person: 'Each person',
  vehicle: 'Each vehicle',
  pet: 'Each pet',
} as const;
export type Holder = keyof typeof holders;

/** How a requirement is met. */
export const means = {
  upload: 'An upload',
  form: 'A form',
  course: 'A course',
  hours: 'Training hours',
  reference: 'References',
  staff: 'A staff check',
} as const;
export type Means = keyof typeof means;
