import { bodySchema, confirmed, instant, maybe, phraseSchema, version } from '@hearth/contracts';
import * as z from 'zod';
import { standingSchema } from '../children/schemas';
import { stayKinds } from '../placements/sections';
import {
  answerFields,
  answers,
  callFields,
  confirmationFields,
  MOST_CHILDREN,
  MOST_HOMES,
  offeredChildFields,
  offerFields,
} from './fields';

const id = z.uuid().toLowerCase();
const kind = z.enum(stayKinds);
const answer = z.enum(answers).nullable();
const deadline = z.iso.datetime({ offset: true });
const homeIds = z
  .array(id)
  .min(1, 'Choose at least one')
  .max(MOST_HOMES)
  .overwrite((ids) => [...new Set(ids)]);

export const newOfferSchema = bodySchema(offerFields, {
  id,
  kind,
  deadline,
  homeIds,
  children: z.array(bodySchema(offeredChildFields, { id })).min(1).max(MOST_CHILDREN),
  requestId: id.nullable().default(null).describe('The respite request that it answers'),
});
export type NewOffer = z.output<typeof newOfferSchema>;

export const moreHomesSchema = z.strictObject({ homeIds });

export const deadlineSchema = z.strictObject({ version, deadline });
export type Deadline = z.output<typeof deadlineSchema>;

export const newAnswerSchema = bodySchema(answerFields);
export type NewAnswer = z.output<typeof newAnswerSchema>;

export const newCallSchema = bodySchema(callFields, { id, homeId: id });
export type NewCall = z.output<typeof newCallSchema>;

export const confirmationSchema = bodySchema(confirmationFields, {
  homeId: id,
  cancelRespites: z
    .array(z.uuid())
    .max(200)
    .optional()
    .describe('For a move: the respites that end with it. Without it, all that have not begun.'),
  confirmed,
});
export type Confirmation = z.output<typeof confirmationSchema>;

export const offerDraftQuery = z.object({ kind: kind.default('Primary') });

const told = {
  age: z.int(),
  gender: maybe,
  strengths: maybe,
  needs: maybe,
  rate: z.int().nullable(),
};

export const offerDraftSchema = z.object({
  children: z
    .array(
      z.object({
        id: z.uuid(),
        name: z.string(),
        homeId: z.uuid().nullable().describe('Where the child lives'),
        ...told,
      }),
    )
    .describe('The child first, then those who could go along, each with what the record suggests'),
  openOffers: z.array(z.uuid()),
});
export type OfferDraft = z.infer<typeof offerDraftSchema>;

const terms = {
  id: z.uuid(),
  kind,
  senderName: z.string(),
  sentAt: instant,
  deadline: instant,
  beginDate: z.string(),
  beginTime: maybe,
  endDate: maybe,
  endTime: maybe,
  length: maybe,
  school: maybe,
  note: maybe,
};

const state = z
  .enum(['open', 'late', 'confirmed', 'undone', 'withdrawn', 'overtaken', 'passed'])
  .describe(
    '`late` is open past its deadline. `undone` was confirmed, and its stays were then undone or canceled. `overtaken` has a child who was placed some other way, or has left care. `passed` is for a respite whose last day went by with no home confirmed.',
  );
export type OfferState = z.infer<typeof state>;

const said = { answer, reason: maybe, byName: z.string(), byPhone: z.boolean(), at: instant };

export const offerSchema = z
  .object({
    ...terms,
    version: z.int(),
    state,
    requestId: z.uuid().nullable(),
    children: z.array(
      z.object({ id: z.uuid(), name: z.string(), ...told, calledOff: z.boolean() }),
    ),
    homes: z.array(
      z.object({
        id: z.uuid(),
        name: z.string(),
        phone: maybe,
        today: z.string(),
        hasLogin: z.boolean().describe('Without one, the home can be asked only by phone'),
        checkWarnings: z
          .array(phraseSchema)
          .describe('As its license and checks stand now. Empty in a list.'),
        seen: z.boolean(),
        chosen: z.boolean(),
        answer,
        log: z
          .array(z.object({ ...said, note: maybe }))
          .describe('Answers and calls, the latest first'),
      }),
    ),
  })
  .meta({ id: 'Offer' });
export type Offer = z.infer<typeof offerSchema>;

export const offerStandingsSchema = z.object({ items: z.array(standingSchema) });

export const homeOfferSchema = z
  .object({
    ...terms,
    outcome: z
      .enum(['open', 'late', 'yours', 'calledOff', 'direct', 'elsewhere', 'closed'])
      .describe('`direct`: staff placed a child of it in this home without the offer'),
    today: z.string(),
    children: z
      .array(
        z.object({
          ...told,
          calledOff: z.boolean(),
          direct: z.boolean().describe('Placed in this home without the offer'),
        }),
      )
      .describe(
        'Once the offer has closed, only the chosen home reads more than the ages, until the stay ends',
      ),
    answer,
    log: z.array(z.object(said)).describe("The home's answers, the latest first"),
  })
  .meta({ id: 'HomeOffer' });
export type HomeOffer = z.infer<typeof homeOfferSchema>;
