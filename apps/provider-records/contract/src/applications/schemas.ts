import { bodySchema, instant, maybe, version } from '@hearth/contracts';
import * as z from 'zod';
import { reasonFields } from '../checks/fields';
import { purposes, type Purpose } from '../requirements/words';
import {
  applicationStates,
  moveFields,
  reachedFrom,
  termsFields,
  type ApplicationState,
  type Move,
} from './fields';

export const purposeSchema = z.enum(Object.keys(purposes) as Purpose[]);
const stateSchema = z.enum(Object.keys(applicationStates) as ApplicationState[]);

/** Of the step, and of the application as it was seen. */
const step = { id: z.uuid(), version };

export const newApplicationSchema = z.strictObject({ id: z.uuid(), purpose: purposeSchema });
export type NewApplication = z.output<typeof newApplicationSchema>;

export const moveSchema = bodySchema(moveFields, {
  ...step,
  status: z.enum(Object.keys(reachedFrom) as Move[]),
});
export type NewMove = z.output<typeof moveSchema>;

export const withdrawalSchema = bodySchema(reasonFields, { id: step.id });
export type Withdrawal = z.output<typeof withdrawalSchema>;

export const decisionSchema = bodySchema(termsFields, step);
export type Decision = z.output<typeof decisionSchema>;

const termsSchema = z.object({
  type: z.string(),
  status: z.enum(termsFields.status.options),
  number: z.string(),
  capacity: z.int(),
  beginDate: z.string(),
  endDate: z.string(),
});
export type Terms = z.infer<typeof termsSchema>;

export const applicationSchema = z
  .object({
    id: z.uuid(),
    version: z.int().describe('A family reads 0, since it counts the steps of staff'),
    purpose: purposeSchema,
    status: stateSchema.describe('To a family, one that is recommended reads as open'),
    openedAt: instant,
    dueDate: maybe.describe('The last day of the license that it renews'),
    message: maybe.describe('What staff told the family at its last step'),
    steps: z
      .array(
        z.object({
          id: z.uuid(),
          status: stateSchema,
          at: instant,
          actorId: maybe,
          actorName: maybe.describe('Null for the portal itself'),
          reason: maybe,
          message: maybe,
          terms: termsSchema.nullable(),
          hasFile: z.boolean(),
        }),
      )
      .describe('The oldest first. For staff alone.'),
  })
  .meta({ id: 'Application' });
export type Application = z.infer<typeof applicationSchema>;
