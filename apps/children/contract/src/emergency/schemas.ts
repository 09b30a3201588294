import { bodySchema, maybe } from '@hearth/contracts';
import * as z from 'zod';
import { standingSchema } from '../children/schemas';
import { children } from '../children/sections';
import { placingFields } from '../placements/sections';
import { arrivalFields, MAX_SIBLINGS } from './fields';

const { state, county } = children.fields;

const several = <Item extends z.ZodType>(item: Item) => z.array(item).max(MAX_SIBLINGS + 1);

export const onRecordQuery = bodySchema(
  { email: { kind: 'email', label: 'Email address' }, phone: { kind: 'phone', label: 'Phone' } },
  { children: several(bodySchema(arrivalFields)) },
);
export type OnRecordQuery = z.output<typeof onRecordQuery>;

export const onRecordSchema = z.object({
  homes: z.array(
    z.object({ id: z.uuid(), number: z.string(), name: z.string(), closed: z.boolean() }),
  ),
  children: z.array(z.array(standingSchema)).describe('For each child that was asked about'),
});
export type OnRecord = z.infer<typeof onRecordSchema>;

export const emergencySchema = bodySchema(
  { rate: placingFields.rate },
  {
    providerId: z.uuid(),
    dryRun: z.boolean().default(false).describe('Saves nothing, and the home need not exist yet'),
    children: several(
      z.strictObject({
        placementId: z.uuid(),
        childId: z.uuid(),
        details: bodySchema({ ...arrivalFields, state, county })
          .optional()
          .describe('For a child who is not on record yet'),
        replaces: z.uuid().nullable().default(null),
        cancelRespites: z.array(z.uuid()).max(200).optional(),
      }),
    ).min(1),
  },
);
export type Emergency = z.output<typeof emergencySchema>;

export const emergencyOutcomeSchema = z.object({
  placedWith: maybe.describe('The home, if an earlier try has already placed a child with it'),
});
