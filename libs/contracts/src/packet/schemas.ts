import * as z from 'zod';
import { addMonths } from '../common/calendar';
import { phraseSchema } from '../common/phrase';
import { calendarDate } from '../common/values';
import { ruleMessage } from '../language/phrased';
import { packetPartNames } from './parts';

const LONGEST_YEARS = 5;

/** Both days count. */
export const packetPeriod = z
  .object({ from: calendarDate(), to: calendarDate() })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: 'This cannot be before the first day',
  })
  .refine(({ from, to }) => to <= addMonths(from, LONGEST_YEARS * 12), {
    path: ['to'],
    error: ruleMessage('A packet covers at most {{years}} years', { years: LONGEST_YEARS }),
    when: ({ issues }) => issues.length === 0,
  });
export type PacketPeriod = z.infer<typeof packetPeriod>;

const line = {
  title: phraseSchema,
  detail: phraseSchema.optional(),
  link: z.string().optional().describe('The screen that shows it'),
};

const gapSchema = z.object(line).meta({ id: 'PacketGap' });
export type PacketGap = z.infer<typeof gapSchema>;

const entrySchema = z
  .object({
    ...line,
    date: z.iso.date().nullable(),
    files: z.array(
      z.object({
        path: z.string().describe('The operation that serves it'),
        name: z.string().optional().describe('Of a file that someone sent'),
      }),
    ),
  })
  .meta({ id: 'PacketEntry' });
export type PacketEntry = z.infer<typeof entrySchema>;

const partSchema = z
  .object({
    name: z.enum(packetPartNames),
    state: z
      .enum(['read', 'left-out', 'unavailable'])
      .describe('Only one that was read says anything by being empty'),
    entries: z.array(entrySchema),
    missing: z.array(gapSchema),
  })
  .meta({ id: 'PacketPart' });
export type PacketPartRead = z.infer<typeof partSchema>;

export const packetPartsSchema = z.object({ items: z.array(partSchema) });
