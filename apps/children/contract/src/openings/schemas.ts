import { bodySchema, instant, maybe } from '@hearth/contracts';
import * as z from 'zod';
import { openingFields } from './fields';

export const newOpeningSchema = bodySchema(openingFields, {
  id: z.uuid(),
  childId: z.uuid().toLowerCase(),
});
export type NewOpening = z.output<typeof newOpeningSchema>;

export const childsWorker = {
  workerName: maybe,
  workerLocked: z.boolean().describe('Their login is locked, or no longer allows the work'),
};

/** All that a worker may know of a child whose record they do not reach. */
export const closedChildSchema = z
  .object({ id: z.uuid(), name: z.string(), ...childsWorker, closed: z.literal(true) })
  .meta({ id: 'ClosedChild' });
export type ClosedChild = z.infer<typeof closedChildSchema>;

export const childReachSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  ...childsWorker,
  closed: z.boolean().describe('It takes a reason to open the record'),
  opening: z
    .object({ id: z.uuid(), until: instant })
    .nullable()
    .describe("The caller's own, while it lasts"),
  sealed: z.boolean(),
});
export type ChildReach = z.infer<typeof childReachSchema>;

export const openingSchema = z
  .object({
    id: z.uuid(),
    childId: z.uuid(),
    childName: z.string(),
    userName: z.string(),
    reason: z.string(),
    at: instant,
    until: instant,
    reviewedBy: maybe,
    own: z.boolean().describe("The caller's own, which someone else must review"),
  })
  .meta({ id: 'Opening' });
export type Opening = z.infer<typeof openingSchema>;
