import {
  bodySchema,
  calendarDate,
  instant,
  languages,
  lookupsSchema,
  pageQuery,
  states,
  storedShape,
  text,
  version,
  type Language,
  type Values,
} from '@hearth/contracts';
import * as z from 'zod';
import type { ContentKind } from './kind';
import { contentKinds, kindNames, type ContentValues, type KindName } from './kinds';
import { draftFields } from './publishing';
import { isSpanishName } from './spanish-version';

const categoryLabel = z
  .string()
  .nullable()
  .describe('The wording of a `category` that is a code, such as that of a form');
const span = { startsAt: instant.nullable(), endsAt: instant.nullable() };

/** An item as a reader gets it. An event that is not all day has its two instants. */
export type Published = ContentValues & {
  id: string;
  kind: KindName;
  language?: Language;
  categoryLabel: string | null;
  startsAt: string | null;
  endsAt: string | null;
};

function publishedOf(name: KindName) {
  const { fields, unlisted = [] } = contentKinds[name];
  const listed = Object.entries(fields).filter(
    ([field]) => !unlisted.includes(field) && !isSpanishName(field),
  );
  return z.object({
    id: z.uuid(),
    kind: z.literal(name),
    language: z.enum(languages).describe('That of its text, which is English if it has no other'),
    categoryLabel,
    ...span,
    ...storedShape(Object.fromEntries(listed)),
  });
}
type OfKind = ReturnType<typeof publishedOf>;

export const publishedSchema = z
  .discriminatedUnion('kind', kindNames.map(publishedOf) as [OfKind, ...OfKind[]])
  .meta({ id: 'Published' });

export const formTypesSchema = z.object({ items: lookupsSchema.valueType });

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const readerQuery = z.object({
  as: text(210)
    .regex(
      RegExp(`^(visitor|(${states.join('|')}):.+)$`),
      'Use visitor, or one like KS:Foster Home',
    )
    .optional()
    .describe('For staff: see only what a visitor sees, or a family of this state and home type'),
  state: z.enum(states).optional().describe('For a visitor: leave out what is for other states'),
  language: z.enum(languages).optional().describe('Read it in this language, where it has one'),
});
export type ReaderQuery = z.infer<typeof readerQuery>;

const days = { from: calendarDate().optional(), to: calendarDate().optional() };
const inOrder = ({ from, to }: { from?: string; to?: string }) => !from || !to || from <= to;
const OUT_OF_ORDER = { path: ['to'], message: 'This cannot be before the start date' };

export const publishedQuery = pageQuery
  .extend({
    ...readerQuery.shape,
    kind: z.enum(kindNames).optional(),
    category: text(200).optional(),
    search: text(200).optional(),
    ...days,
    timeZone: text(60)
      .refine(isTimeZone, 'Name a time zone like America/Chicago')
      .optional()
      .describe('In which `from` and `to` begin and end'),
    first: z.literal('featured').optional(),
  })
  .refine(inOrder, OUT_OF_ORDER);
export type PublishedQuery = z.infer<typeof publishedQuery>;

export const itemStatuses = ['draft', 'scheduled', 'active', 'expired'] as const;
export type ItemStatus = (typeof itemStatuses)[number];

const savedSchema = z.object({
  id: z.uuid(),
  kind: z.enum(kindNames),
  number: z.int(),
  version,
  liveVersion: version.nullable().describe('The version that readers get'),
  nextVersion: version.nullable().describe('Published with a later begin date, so that it waits'),
  nextBeginDate: z.iso.date().nullable(),
  outdatedSpanish: z
    .array(z.string())
    .describe(
      'The paths of texts whose English has changed and whose Spanish has not. Readers get the English.',
    ),
  status: z.enum(itemStatuses),
  published: z.boolean().describe('Whether this version was published when it was saved'),
  authorName: z.string(),
  savedAt: instant,
  categoryLabel,
  ...span,
});

/** One version of an item, as an editor gets it. */
export type Saved = ContentValues & z.infer<typeof savedSchema>;
export const savedSchemaOf = (kind: ContentKind) =>
  savedSchema.extend(storedShape(draftFields(kind)));

/** The newest version and, where readers get another, that one. */
export type Listed = Saved & { live: Saved | null };

export const listedSchemaOf = (kind: ContentKind) =>
  savedSchemaOf(kind).extend({ live: savedSchemaOf(kind).nullable() });

const spanishConfirmed = z.boolean().optional().describe('The Spanish is right for this English');

export const savingSchemaOf = (kind: ContentKind) =>
  bodySchema(draftFields(kind), {
    version: z.int32().min(0).describe('The version that the edit began from, or 0 for a new item'),
    publish: z.boolean().describe('Otherwise it is a draft, and readers keep what they have'),
    spanishConfirmed,
  });
export type Saving = Values & { version: number; publish: boolean; spanishConfirmed?: boolean };

export const seenSchema = z.strictObject({ version });
export const seenQuery = z.object({ version: z.coerce.number().pipe(version) });
export const restoringSchema = z.strictObject({
  version,
  from: version,
  publish: z.boolean(),
  spanishConfirmed,
});
export type Restoring = z.infer<typeof restoringSchema>;

export const savedQueryOf = ({ columns }: ContentKind) =>
  pageQuery
    .extend({
      show: z.enum(['active', 'inactive']).optional(),
      search: text(200).optional(),
      sort: z.enum(['title', ...columns]).optional(),
      order: z.enum(['asc', 'desc']).default('asc'),
      ...days,
    })
    .refine(inOrder, OUT_OF_ORDER);
export type SavedQuery = z.infer<ReturnType<typeof savedQueryOf>>;

export const arrangingQuery = z.object({ state: z.enum(states).optional() });
export const arrangementSchema = z.object({
  items: z.array(z.object({ id: z.uuid(), title: z.string(), status: z.enum(itemStatuses) })),
});
export type Arranged = z.infer<typeof arrangementSchema>['items'][number];
export const arrangingSchema = z.strictObject({
  ...arrangingQuery.shape,
  ids: z.array(z.uuid()).max(2000),
});
export type Arranging = z.infer<typeof arrangingSchema>;
