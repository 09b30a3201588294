import * as z from 'zod';
import { phraseSchema } from './phrase';

const phrase = phraseSchema
  .optional()
  .describe('What the English was written from, if it has values');

const fieldErrorSchema = z.object({ field: z.string(), message: z.string(), phrase });
export type FieldError = z.infer<typeof fieldErrorSchema>;

/** An RFC 9457 problem document. */
export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    phrase,
    errors: z.array(fieldErrorSchema).optional(),
  })
  .meta({ id: 'Problem' });
export type ProblemDocument = z.infer<typeof problemSchema>;

/** In the body of a write that may have consequences which its sender does not expect. */
export const confirmed = z
  .array(z.string().max(1000))
  .max(500)
  .optional()
  .describe(
    'To be asked first, send an empty list: a 428 then has the consequences in `errors`. Send their messages to go on.',
  );
export type Confirmed = { confirmed?: string[] };
