import {
  ourStates,
  type FieldError,
  type Fields,
  type Permission,
  type Values,
  type ValuesOf,
} from '@hearth/contracts';
import { withSpanish } from './spanish-version';

/**
 * One kind of thing that editors publish. Some field names mean the same in every kind: `title`,
 * `text`, `category`, `date`, `featured`, `link`, `fileId`, and those of `picture` and `audience`.
 */
export interface ContentKind<F extends Fields = Fields> {
  title: string;
  noun: string;
  /** Where editors keep it, and where readers find it. */
  path: string;
  readPath: string;
  /** Where one is edited, if not at `path`. */
  editPath?: string;
  /** What it takes to edit it, if not `content:edit`. */
  permission?: Permission;
  fields: F;
  /** What a new one starts with. */
  initial?: Values;
  /** The fields that the editors' table shows beside the title. */
  columns: readonly string[];
  /** The order for readers. Editors arrange it where it begins with `chosen`. */
  order: 'newest' | 'soonest' | 'title' | 'chosen' | 'chosen, then title' | 'chosen by state';
  /** Another kind, whose featured items are listed with these. */
  alsoLists?: string;
  /** Fields that no reader's list holds, and those of them that no search may look into. */
  unlisted?: readonly string[];
  secret?: readonly string[];
  /** What else must hold before it is published. */
  check?(values: ValuesOf<F>): FieldError[];
}

export const defineKind = <const F extends Fields>(kind: ContentKind<F>): ContentKind<F> => ({
  ...kind,
  fields: withSpanish(kind.fields) as F,
});

export const titleField = {
  kind: 'text',
  label: 'Title',
  spanish: 'Title in Spanish',
  required: true,
} as const;

export const pictureFields = {
  pictureId: { kind: 'file', only: 'picture', label: 'Picture' },
  pictureAlt: {
    kind: 'text',
    label: 'What the picture shows',
    spanish: 'Picture description in Spanish',
    hint: 'Read aloud to people who cannot see it. Every picture needs this.',
    max: 300,
  },
} as const satisfies Fields;

/** For what only people who are logged in may see. */
export const privateAudience = {
  states: {
    ...ourStates,
    hint: 'With none ticked, it is for every state.',
  },
  homeTypes: {
    kind: 'lookups',
    label: 'Home types',
    list: 'providerTypes',
    hint: 'With none ticked, it is for every home.',
  },
  beginDate: { kind: 'date', label: 'Begin date', hint: 'The first day on which it shows.' },
  endDate: {
    kind: 'date',
    label: 'End date',
    hint: 'The last day on which it shows.',
    notBefore: 'beginDate',
  },
} as const satisfies Fields;

export const audience = {
  isPublic: { kind: 'boolean', label: 'Public: people who are not logged in see it too' },
  ...privateAudience,
  homeTypes: { ...privateAudience.homeTypes, when: { field: 'isPublic', is: false } },
} as const satisfies Fields;
