import {
  documentSchema,
  instant,
  maybe,
  pageQuery,
  requiredText,
  version,
} from '@hearth/contracts';
import * as z from 'zod';
import { visitDecisions, visitMoves, visitSteps, type VisitStepName } from './steps';

const named = z.object({ id: z.uuid(), name: z.string() });

export const rosterHomeSchema = named
  .extend({
    number: z.string(),
    timeZone: z.string(),
    state: z.string(),
    members: z.array(named.extend({ active: z.boolean().describe('They still live there') })),
    children: z.array(
      named.extend({ stays: z.array(z.object({ beginDate: z.string(), endDate: maybe })) }),
    ),
    staff: z.array(named).describe('Who can be given a follow-up. The caller is first.'),
  })
  .meta({ id: 'RosterHome' });
export type RosterHome = z.infer<typeof rosterHomeSchema>;
export const rosterSchema = z.object({ items: z.array(rosterHomeSchema) });

export const visitQuery = pageQuery.extend({ child: z.uuid().optional() });
export type VisitQuery = z.infer<typeof visitQuery>;

const standing = {
  kind: z.enum(['visits', 'case-notes']),
  status: z.enum(['waiting', 'returned', 'approved']).nullable(),
  shared: z.boolean(),
  struck: z.boolean(),
};

export const visitSummarySchema = z.object({
  id: z.uuid(),
  ...standing,
  reference: maybe.describe('Null while it is a draft'),
  date: maybe,
  contact: maybe,
  worker: maybe,
  children: z.array(z.string()).describe('Who was seen, or whom a note is about'),
});
export type VisitSummary = z.infer<typeof visitSummarySchema>;

export const visitRecordSchema = z.object({
  id: z.uuid(),
  version: z.int(),
  ...standing,
  reference: z.string(),
  document: documentSchema,
  ownEntry: z.boolean().describe('The caller wrote or changed it, and so cannot approve it'),
  actions: z.array(z.enum([...visitDecisions, ...visitMoves])).describe('Open to the caller now'),
  followUps: z.array(
    z.object({
      id: z.uuid(),
      task: z.string(),
      owner: z.string(),
      dueDate: z.string(),
      doneOn: maybe,
      doneBy: maybe,
    }),
  ),
  steps: z
    .array(
      z.object({
        id: z.uuid(),
        step: z.enum(Object.keys(visitSteps) as VisitStepName[]),
        by: z.string(),
        at: instant,
        note: maybe,
      }),
    )
    .describe('The oldest first. A family gets none.'),
});
export type VisitRecord = z.infer<typeof visitRecordSchema>;

const stepSchema = <const Actions extends readonly string[]>(actions: Actions) =>
  z.strictObject({
    id: z.uuid().describe("The step's own, so that sending it twice does it once"),
    version,
    action: z.enum(actions),
    note: requiredText(400).nullish().describe('Why. Needed to return it or to strike it out.'),
  });
export const visitDecisionSchema = stepSchema(visitDecisions).extend({
  note: requiredText(4000).nullish().describe('What should be changed. Needed to return it.'),
});
export const visitMoveSchema = stepSchema(visitMoves);
export type NewVisitStep = z.infer<typeof visitDecisionSchema | typeof visitMoveSchema>;

export const followUpDoneSchema = z.strictObject({ done: z.boolean() });

export const visitsOwedSchema = z.object({
  items: z.array(
    z.object({
      childId: z.uuid().nullable().describe('Null for the home itself'),
      childName: maybe,
      months: z.int().describe('The length of its period'),
      alone: z.boolean(),
      dueDate: z.string(),
      seenOn: maybe,
      missed: z.boolean().describe('It is not made yet, and the last one was not made either'),
    }),
  ),
});
export type VisitOwed = z.infer<typeof visitsOwedSchema>['items'][number];
