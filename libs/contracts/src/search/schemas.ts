import * as z from 'zod';
import { phraseSchema } from '../common/phrase';
import { deskNames } from '../common/services';
import { text } from '../common/values';
import { hitKinds } from './hits';

export const searchQuery = z.object({
  words: text(200).describe('Words of a name, a number, a phone number or a reference'),
});
export type SearchQuery = z.infer<typeof searchQuery>;

const hitSchema = z
  .object({
    id: z.string(),
    kind: z.enum(hitKinds),
    title: z.string().describe('A name or a reference'),
    details: z.array(phraseSchema),
    link: z.string(),
    rank: z.number().describe('The lowest is the best match'),
  })
  .meta({ id: 'SearchHit' });
export type SearchHit = z.infer<typeof hitSchema>;

export const hitsSchema = z.object({
  items: z.array(hitSchema),
  more: z.boolean().describe('Others match too'),
});
export type Hits = z.infer<typeof hitsSchema>;

export const mergedHitsSchema = hitsSchema.extend({
  unavailable: z.array(z.enum(deskNames)).describe('Services that did not answer'),
});
