import * as z from 'zod';
import { pageQuery } from '../common/paging';
import { phraseSchema } from '../common/phrase';
import { deskNames } from '../common/services';
import { instant } from '../common/values';
import { todoKindNames } from './kinds';

export const todoSchema = z
  .object({
    id: z.string(),
    kind: z.enum(todoKindNames),
    title: phraseSchema,
    detail: phraseSchema,
    clock: z.enum(['waiting', 'due', 'hours']),
    at: instant.describe('Waiting since, or due at. The earliest is the most urgent.'),
    days: z.int().describe("Days waited or days left, on the home's calendar"),
    passive: z.boolean().optional().describe('Someone else has to act, so it comes last'),
    urgent: z.boolean().optional().describe("A child's safety is at stake, so it comes first"),
    pressing: z.boolean().optional().describe("A child's health hangs on it, so it comes next"),
    providerId: z.uuid().nullable(),
    providerName: z.string().nullable(),
    link: z.string(),
  })
  .meta({ id: 'Todo' });
export type Todo = z.infer<typeof todoSchema>;

/** How far past the start of its page a source of to-dos is counted. */
export const TODOS_COUNTED_AHEAD = 100;

export const todoListSchema = z.object({
  items: z.array(todoSchema),
  counts: z.partialRecord(z.enum(todoKindNames), z.int()),
  more: z.array(z.enum(todoKindNames)).describe('Kinds that have more than were counted'),
});
export type TodoList = z.infer<typeof todoListSchema>;

export const mergedTodosSchema = todoListSchema.extend({
  unavailable: z.array(z.enum(deskNames)).describe('Services that did not answer'),
});
export type MergedTodos = z.infer<typeof mergedTodosSchema>;

export const queueQuery = pageQuery.extend({
  scope: z.enum(['mine', 'all']).default('mine'),
  home: z
    .uuid()
    .toLowerCase()
    .optional()
    .describe('Only what is about this home, whatever the scope'),
  kind: z.enum(todoKindNames).optional().describe('Pages past the first need a kind'),
  counts: z
    .enum(['all', 'chosen'])
    .optional()
    .describe('Which kinds to count. Only the chosen one is quicker.'),
});
export type QueueQuery = z.infer<typeof queueQuery>;
