import * as z from 'zod';
import { phrasesSchema } from '../common/phrase';

const cell = z.string().nullable();

const blockSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('heading'), text: z.string(), newPage: z.boolean().optional() }),
  z.object({
    kind: z.literal('rich'),
    html: z.string().describe('Sanitized'),
    spanish: z.string().optional().describe('The same in Spanish, to stand beside it'),
  }),
  z.object({ kind: z.literal('text'), label: z.string().optional(), text: cell }),
  z.object({
    kind: z.literal('facts'),
    facts: z.array(z.object({ label: z.string(), value: cell })),
  }),
  z.object({
    kind: z.literal('table'),
    columns: z.array(
      z.object({
        label: z.string(),
        share: z.number().describe('Of the width'),
        amounts: z.boolean().optional(),
      }),
    ),
    rows: z.array(z.array(cell)),
    grid: z.boolean().optional().describe('Many narrow columns of marks, each in a box'),
    total: z.string().optional().describe('Of the last column'),
  }),
  z.object({
    kind: z.literal('ticks'),
    label: z.string(),
    ticks: z.array(z.object({ label: z.string(), ticked: z.boolean() })),
  }),
  z.object({
    kind: z.literal('boxed'),
    urgent: z.boolean(),
    lines: z.array(z.object({ title: z.string(), detail: cell })),
  }),
  z.object({
    kind: z.literal('picture'),
    label: z.string(),
    fileId: z.uuid(),
    small: z.boolean().optional(),
  }),
]);
export type Block = z.infer<typeof blockSchema>;

/** A document as data. The worker makes its PDF, and the browser its print view. */
export const documentSchema = z
  .object({
    title: z.string(),
    subtitle: z.string().optional(),

    landscape: z.boolean().optional(),
    blank: z.boolean().optional().describe('To fill in by hand, so an empty value gets a line'),
    blocks: z.array(blockSchema),
    phrases: phrasesSchema.optional(),
    asTyped: z
      .array(z.string())
      .optional()
      .describe('The labels of what people typed, which is no phrase even if it reads like one'),
  })
  .meta({ id: 'Document' });
export type DocumentData = z.infer<typeof documentSchema>;
