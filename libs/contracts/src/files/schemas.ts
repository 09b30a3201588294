import * as z from 'zod';

export const fileSchema = z.object({ id: z.uuid(), name: z.string() }).meta({ id: 'File' });
export type FileSummary = z.infer<typeof fileSchema>;
