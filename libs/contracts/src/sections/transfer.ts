import * as z from 'zod';

export const importQuery = z.object({ dryRun: z.stringbool().default(false) });
export const exportQuery = z.object({ format: z.enum(['csv', 'xlsx']).default('csv') });
export type SheetFormat = z.infer<typeof exportQuery>['format'];

const importErrorSchema = z.object({ line: z.int(), column: z.string(), message: z.string() });
export type ImportError = z.infer<typeof importErrorSchema>;

export const importReportSchema = z
  .object({
    /** False after a dry run, and whenever there are errors. */
    saved: z.boolean(),
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    /** What was left out or assumed, and what a line does that is not plain from the line itself. */
    notices: z.array(z.string()),
    errors: z.array(importErrorSchema),
    /** The first rows that would be added or changed. */
    preview: z.array(
      z.object({
        line: z.int(),
        action: z.enum(['create', 'update']),
        heading: z.string(),
        changed: z.array(z.string()),
      }),
    ),
  })
  .meta({ id: 'ImportReport' });
export type ImportReport = z.infer<typeof importReportSchema>;
