import {
  bodySchema,
  calendarDate,
  confirmed,
  fieldSchema,
  genders,
  instant,
  languages,
  MAX_MESSAGE_LENGTH,
  maybe,
  pageQuery,
  phraseSchema,
  requiredText,
  states,
  text,
  version,
} from '@hearth/contracts';
import * as z from 'zod';
import { MOST_CHILDREN } from '../offers/fields';
import { childsWorker, closedChildSchema } from '../openings/schemas';
import { correctionFields, endingFields, placingFields, stayKinds } from '../placements/sections';

const kind = z.enum(stayKinds);
const cancelRespites = z
  .array(z.uuid())
  .max(200)
  .optional()
  .describe('The respites that end with the placement. Without it, all that have not begun.');
const age = z.coerce.number().int().min(0).max(99).optional();

export const currentChildrenSchema = z.object({
  items: z.array(
    z.object({ id: z.uuid(), name: z.string(), kind, beginDate: z.string(), endDate: maybe }),
  ),
  closed: z
    .array(closedChildSchema)
    .describe('For a worker: those whose records are outside their caseload'),
  upcoming: z
    .array(
      z.object({
        id: z.uuid().describe('Of the respite'),
        firstName: z.string(),
        age: z.int(),
        beginDate: z.string(),
        endDate: z.string(),
        canceled: z.boolean(),
      }),
    )
    .describe('Respites whose record has not opened yet, and canceled ones until their last day'),
});

export const previousChildSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  gender: maybe,
  birthDate: z.string(),
  race: maybe,
  officeAddress: maybe,
  stays: z.array(z.object({ kind, beginDate: z.string(), endDate: z.string() })),
});

export const childQuery = pageQuery.extend({
  search: text(200)
    .optional()
    .describe('Words of the name, or the client id; accents do not matter'),
  status: z.enum(['placed', 'unplaced', 'left']).optional(),
});
export type ChildQuery = z.infer<typeof childQuery>;

export const childSummarySchema = z
  .object({
    id: z.uuid(),
    number: z.string(),
    name: z.string(),
    age: z.int(),
    birthDate: z.string(),
    leftCareOn: maybe,
    levelOfCare: maybe,
    status: z.enum(['placed', 'unplaced', 'left']),
    placementId: z.uuid().nullable(),
    providerId: z.uuid().nullable(),
    place: maybe,
    ...childsWorker,
  })
  .meta({ id: 'ChildSummary' });
export type ChildSummary = z.infer<typeof childSummarySchema>;

export const foundChildSchema = z.union([childSummarySchema, closedChildSchema]);
export type FoundChild = z.infer<typeof foundChildSchema>;

/** A summary with all that a move would touch. */
export const standingSchema = z
  .object({
    ...childSummarySchema.shape,
    respites: z
      .array(
        z.object({
          id: z.uuid(),
          providerId: z.uuid().nullable(),
          place: z.string(),
          beginDate: z.string(),
          endDate: z.string(),
        }),
      )
      .describe('Those that are booked or under way'),
    trouble: phraseSchema
      .nullable()
      .describe('Its home is closed or closing, or has lost its license'),
  })
  .meta({ id: 'Standing' });
export type Standing = z.infer<typeof standingSchema>;

/** A placement as a tab shows it. */
export const staySchema = z
  .object({
    id: z.uuid(),
    version: z.int(),
    ended: z.boolean(),
    state: z.enum(['booked', 'current', 'ended', 'canceled', 'mistaken']),
    openRequestId: z.uuid().nullable(),
    kind,
    place: z.string().describe('To a home, another family is only its kind'),
    levelOfCare: maybe,
    beginDate: z.string(),
    endDate: maybe,
    reasonForMove: maybe.describe('For a home, only once staff have shared it'),
    reasonShared: z.boolean(),
    behaviors: maybe,
    rate: z.int().nullable().describe('For staff only, like overrideReason'),
    overrideReason: maybe,
    warnings: z.array(phraseSchema).describe('For staff: as they stood when that reason was given'),
    earlierPlace: maybe.describe('For staff: the placement that undoing this one brings back'),
    reopenable: z.boolean(),
  })
  .meta({ id: 'Stay' });
export type Stay = z.infer<typeof staySchema>;

export const newPlacementSchema = bodySchema(placingFields, {
  id: z.uuid(),
  kind,
  providerId: z
    .uuid()
    .nullable()
    .default(null)
    .describe('Left out for a place that is not one of our homes'),
  replaces: z
    .uuid()
    .nullable()
    .default(null)
    .describe('For a move: the placement that this one ends'),
  cancelRespites,
  confirmed,
});
export type NewPlacement = z.output<typeof newPlacementSchema>;
export const placementEndSchema = bodySchema(endingFields, { version, cancelRespites, confirmed });
export type PlacementEnd = z.output<typeof placementEndSchema>;
export const stayQuery = pageQuery.extend({
  mistaken: z
    .stringbool()
    .optional()
    .describe('For staff: also those that were entered by mistake'),
});
export type StayQuery = z.infer<typeof stayQuery>;

export const reopeningSchema = z.strictObject({ version });

export const placementCorrectionSchema = bodySchema(correctionFields, {
  version,
  endDate: calendarDate().optional().describe('The last day of a respite that has not ended'),
  overrideReason: fieldSchema(placingFields.overrideReason).optional(),
  confirmed,
});

export const matchQuery = pageQuery.extend({
  kind: kind.default('Primary'),
  search: text(200)
    .optional()
    .describe("Words of a home's name, or its number. Without it, the homes of the child's state."),
  home: z.uuid().optional().describe('Only this home'),
  with: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(z.array(z.uuid().toLowerCase()).max(MOST_CHILDREN))
    .optional()
    .describe('The ids of children who go along, with commas between them'),
  beginDate: calendarDate().optional().describe('When the bed is needed. Without it, today.'),
  endDate: calendarDate().optional().describe('The last day of a respite'),
});
export type MatchQuery = z.infer<typeof matchQuery>;

export const matchSchema = z
  .object({
    id: z.uuid(),
    name: z.string(),
    type: z.string(),
    phone: maybe,
    today: z.iso.date().describe("The date in the home's own time zone"),
    reasons: z.array(phraseSchema),
    warnings: z.array(phraseSchema),
    notes: z.array(phraseSchema).describe('What could not be compared, and what is booked later'),
  })
  .meta({ id: 'Match' });
export type Match = z.infer<typeof matchSchema>;

export const waitingQuery = pageQuery.extend({
  race: text(200).optional(),
  gender: z.enum(genders).optional(),
  youngest: age,
  oldest: age,
  county: text(200).optional().describe('With its state, like "Sedgwick, KS"'),
  contiguous: z.stringbool().default(false),
  levelOfCare: text(200).optional(),
  adoptionOnly: z.stringbool().default(false),
});
export type WaitingQuery = z.infer<typeof waitingQuery>;

export const waitingChildSchema = z.object({
  reference: z.string().describe('What a family quotes to its worker'),
  id: z.uuid().nullable().describe('For staff only, like the name'),
  name: maybe,
  age: z.int(),
  gender: maybe,
  race: maybe,
  county: maybe,
  levelOfCare: maybe,
  seeksAdoption: z.boolean(),
});

export const sentTeamMessageSchema = z.object({
  id: z.uuid(),
  reference: z.string(),
  childId: z.uuid(),
  childName: z.string().nullable(),
  authorId: z.uuid(),
  authorName: z.string(),
  withName: z.string().describe('The member of the case team'),
  text: z.string(),
  createdAt: instant,
});

export const teamMessageSchema = z.strictObject({
  id: z.uuid(),
  text: requiredText(MAX_MESSAGE_LENGTH),
});

export const passportQuery = z.object({
  language: z.enum(languages).optional().describe("Without it, the caller's"),
});

export const countyQuery = z.object({ state: z.enum(states).optional() });
export type CountyQuery = z.infer<typeof countyQuery>;
