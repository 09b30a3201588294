import { exportQuery, maybe, pageOf, pageQuery, states } from '@hearth/contracts';
import * as z from 'zod';
import { applicationSchema, purposeSchema } from '../applications/schemas';
import { homeQuery } from '../homes/schemas';
import { gridFaults, stageNames, worstFirst } from './words';

const stage = z.enum(stageNames);

export const pipelineQuery = homeQuery.omit({ type: true }).extend({
  stage: z
    .enum([...stageNames, 'ended'])
    .optional()
    .describe('Without it, all that are under way'),
  purpose: purposeSchema.optional(),
});
export type PipelineQuery = z.infer<typeof pipelineQuery>;

export const pipelineSchema = pageOf(
  z.object({
    id: z.uuid(),
    providerId: z.uuid(),
    providerName: z.string(),
    workerName: maybe,
    purpose: purposeSchema,
    status: applicationSchema.shape.status,
    stage: stage.nullable().describe('Null once it has ended'),
    since: z.string().describe('The day on which it began to wait, or ended'),
    days: z.int(),
    reason: maybe.describe('Why it is on hold, or ended'),
    done: z.int(),
    items: z.int(),
  }),
).extend({ counts: z.record(stage, z.int()) });

const gridFilter = homeQuery.omit({ page: true, pageSize: true }).extend({
  state: z.enum(states).optional(),
  show: z.enum(gridFaults).optional().describe('A licensed home with no list counts as missing'),
});
export type GridFilter = z.infer<typeof gridFilter>;

export const gridQuery = gridFilter.extend(pageQuery.shape);
export type GridQuery = z.infer<typeof gridQuery>;

export const gridExportQuery = gridFilter.extend(exportQuery.shape);
export type GridExportQuery = z.infer<typeof gridExportQuery>;

export const gridSchema = pageOf(
  z.object({
    id: z.uuid(),
    number: z.string(),
    name: z.string(),
    workerName: maybe,
    cells: z
      .array(
        z.object({
          typeId: z.uuid(),
          state: z.enum(worstFirst).describe('The worst among its people, vehicles or pets'),
          count: z.int().describe('How many of them are in that state'),
          total: z.int(),
        }),
      )
      .describe('None for a home that has no list'),
  }),
).extend({
  columns: z
    .array(z.object({ id: z.uuid(), name: z.array(z.string()) }))
    .describe("What is asked of this page's homes, in English and, if it has any, in Spanish"),
});
