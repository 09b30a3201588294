import { bodySchema, maybe, version } from '@hearth/contracts';
import * as z from 'zod';
import { assignmentFields } from './fields';

export const newAssignmentSchema = bodySchema(assignmentFields, {
  id: z.uuid(),
  designId: z.uuid(),
});
export type NewAssignment = z.infer<typeof newAssignmentSchema>;

export const assignmentChangeSchema = bodySchema(assignmentFields, {
  version,
  ended: z.boolean().default(false).describe('It is asked for no more'),
});
export type AssignmentChange = z.infer<typeof assignmentChangeSchema>;

export const assignmentQuery = z.object({ form: z.uuid().describe("A design's id") });

const assignmentSchema = z.object({
  id: z.uuid(),
  version: z.int(),
  providerId: z.uuid().nullable().describe('Null for every home that the form is offered to'),
  repeat: z.enum(assignmentFields.repeat.options),
  dueDate: maybe,
  days: z.int().nullable(),
  ended: z.boolean(),
  open: z.int().describe('How many forms are asked for now'),
  overdue: z.int(),
});
export type Assignment = z.infer<typeof assignmentSchema>;

export const assignmentsSchema = z.object({ items: z.array(assignmentSchema) });
