import * as z from 'zod';

/** English with {{placeholders}}, which the browser translates and fills in. */
export const phraseSchema = z
  .object({
    text: z.string(),
    values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  })
  .meta({ id: 'Phrase' });
export type Phrase = z.infer<typeof phraseSchema>;
