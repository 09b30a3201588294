import { maybe } from '@hearth/contracts';
import * as z from 'zod';
import { stayKinds } from '../placements/sections';

const allergySchema = z.object({
  source: z
    .enum(['record', 'condition', 'request', 'assessment'])
    .describe('Staff have confirmed neither what is in a request nor what is in an assessment'),
  name: maybe.describe("Null where it would take another home's own words to say"),
  detail: maybe,
  mentions: z.array(z.string()).optional().describe('The common allergens in those words'),
});
export type Allergy = z.infer<typeof allergySchema>;

const allergiesSchema = z.object({
  state: z.enum(['some', 'none-known', 'not-recorded']),
  asOf: maybe.describe('When staff noted that none is known'),
  items: z.array(allergySchema),
  unlisted: z
    .array(z.string())
    .optional()
    .describe("Other conditions that are not in the agency's list, any of which may be an allergy"),
});
export type Allergies = z.infer<typeof allergiesSchema>;

const phoneSchema = z.object({ name: maybe, role: z.string(), phone: z.string() });
export type Phone = z.infer<typeof phoneSchema>;

export const cardSchema = z
  .object({
    id: z.uuid().describe('Of the child'),
    name: z.string(),
    birthDate: z.string(),
    allergies: allergiesSchema,
    barred: z.array(
      z.object({
        name: z.string(),
        relationship: maybe,
        terms: maybe,
        pending: z.boolean().optional().describe('A family has reported it'),
      }),
    ),
    medications: z.array(z.object({ name: z.string(), detail: maybe })),
    conditions: z
      .array(z.string())
      .describe("The medical ones, and those that are not in the agency's list"),
    medicaidNumber: maybe,
    insurer: maybe,
    phones: z.array(phoneSchema).describe("The child's own people, the case manager first"),
  })
  .meta({ id: 'EmergencyCard' });
export type EmergencyCard = z.infer<typeof cardSchema>;

const onCallPhone = z.string().describe("The agency's, for after hours");

export const cardsSchema = z.object({
  timeZone: z.string(),
  onCallPhone,
  worker: phoneSchema.nullable(),
  items: z.array(z.object({ ...cardSchema.shape, kind: z.enum(stayKinds), endDate: maybe })),
});

export const overviewSchema = z.object({
  ...cardSchema.shape,
  number: z.string(),
  firstName: z.string(),
  onCallPhone,
  photoId: z.uuid().nullable().describe('The row of the newest photo'),
  calming: z.object({
    listed: z.array(z.string()).describe('From the newest assessment that names any'),
    ownWords: maybe.describe('Only for the home that wrote them'),
  }),
});
export type Overview = z.infer<typeof overviewSchema>;
