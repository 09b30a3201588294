import * as z from 'zod';
import { pageQuery } from '../common/paging';
import { phraseSchema } from '../common/phrase';
import { deskNames } from '../common/services';
import { maybe, text } from '../common/values';
import { exportQuery } from '../sections/transfer';
import { figureNames, figureSplits, NO_GROUP } from './kinds';

const staffId = z.union([z.uuid(), z.literal(NO_GROUP)]).optional();

export const figuresQuery = z.object({
  month: z
    .string()
    .regex(/^(19|2[01])\d\d-(0[1-9]|1[0-2])$/, 'Enter a month like 2026-03')
    .optional()
    .describe("Without it, the agency's present one"),
  team: staffId.describe("A supervisor's id"),
  worker: staffId,
  county: text(100).optional().describe('With its state, such as "Sedgwick, KS"'),
});
export type FiguresQuery = z.infer<typeof figuresQuery>;

const figure = z.enum(figureNames);
const oneFigure = figuresQuery.extend({ figure });

export const figureGroupsQuery = oneFigure.extend({
  by: z.enum(figureSplits).default('month').describe('By month gives the twelve up to `month`'),
});
export type FigureGroupsQuery = z.infer<typeof figureGroupsQuery>;

export const figureRowsQuery = oneFigure.extend(pageQuery.shape);
export type FigureRowsQuery = z.infer<typeof figureRowsQuery>;

export const figureExportQuery = oneFigure.extend(exportQuery.shape);
export type FigureExportQuery = z.infer<typeof figureExportQuery>;

const measured = z.object({
  value: z.number().nullable().describe('Null where there is nothing to measure'),
  detail: phraseSchema.nullable(),
});
export type Measured = z.infer<typeof measured>;

export const figureListSchema = z.object({ items: z.array(measured.extend({ figure })) });
export type FigureList = z.infer<typeof figureListSchema>;

export const mergedFiguresSchema = figureListSchema.extend({
  unavailable: z
    .array(z.enum(deskNames))
    .describe('Services that did not answer. Their figures are not among the items.'),
});

export const figureGroupsSchema = z.object({
  items: z.array(
    measured.extend({ id: z.string().describe('The filter that gives its rows'), name: maybe }),
  ),
});
export type FigureGroup = z.infer<typeof figureGroupsSchema>['items'][number];

export const figureRowSchema = z.object({
  id: z.string(),
  title: phraseSchema,
  link: z.string(),
  day: z.string(),
  amount: z.number().nullable().describe('Null for one that is still waiting'),
  base: z.number().nullable(),
  providerId: maybe,
  providerName: maybe,
  workerName: maybe,
  county: maybe,
});
export type FigureRow = z.infer<typeof figureRowSchema>;

const people = z.array(z.object({ id: z.string(), name: z.string() }));

export const figureChoicesSchema = z.object({
  teams: people,
  workers: people,
  counties: z.array(z.string()),
});
