import * as z from 'zod';

/** English with {{placeholders}}, which the browser translates and fills in. */
export const phraseSchema = z
  .object({
    text: z.string(),
    values: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())])).optional(),
  })
  .meta({ id: 'Phrase' });
export type Phrase = z.infer<typeof phraseSchema>;

export const phrasesSchema = z
  .record(z.string(), phraseSchema)
  .describe('The phrases that its texts were written from, by their English');
export type Phrases = z.infer<typeof phrasesSchema>;

/** Words that are the same in every language, such as what someone typed. */
export const verbatim = (words: string): Phrase => ({ text: '{{words}}', values: { words } });
