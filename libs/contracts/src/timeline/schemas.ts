import * as z from 'zod';
import { pageQuery } from '../common/paging';
import { phraseSchema } from '../common/phrase';
import { deskNames } from '../common/services';
import { instant } from '../common/values';
import { timelineKindNames } from './kinds';

export const timelineEntrySchema = z
  .object({
    id: z.string(),
    kind: z.enum(timelineKindNames),
    title: phraseSchema,
    detail: phraseSchema.optional(),
    at: instant,
    day: z.iso.date().describe("On the home's calendar or, in a child's timeline, the agency's"),
    providerId: z.uuid().nullable(),
    providerName: z.string().nullable(),
    link: z.string(),
  })
  .meta({ id: 'TimelineEntry' });
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;

export const timelineShareSchema = z.object({ items: z.array(timelineEntrySchema) });
export type TimelineShare = z.infer<typeof timelineShareSchema>;

export const timelineSchema = timelineShareSchema.extend({
  next: z.string().nullable().describe('The `before` of the next page, if there is one'),
  unavailable: z.array(z.enum(deskNames)).describe('Services that did not answer'),
});
export type Timeline = z.infer<typeof timelineSchema>;

export const timelineShareQuery = pageQuery.pick({ pageSize: true }).extend({
  kind: z.enum(timelineKindNames).optional(),
  before: z
    .string()
    .regex(/^[\w:.-]{1,200}$/, 'Give the `next` of the page before')
    .optional(),
});
export type TimelineQuery = z.infer<typeof timelineShareQuery>;

export const childTimelineShareQuery = timelineShareQuery.extend({ childId: z.uuid() });

export const timelineQuery = timelineShareQuery.extend({
  pageSize: z.coerce.number().int().min(1).max(100).default(20),
});
