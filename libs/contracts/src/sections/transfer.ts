import * as z from 'zod';
import { pageOf, pageQuery } from '../common/paging';

/** What an import asks about a line, since only a person can tell. An answer holds for the whole file. */
const importAnswers = z.object({
  newDose: z
    .enum(['replace', 'keep'])
    .describe('A new dose of a current medication replaces the old one, or both are kept'),
  namesake: z
    .enum(['add', 'correct'])
    .describe('Someone of a known name and another birth date is added, or corrects the record'),
  renamed: z
    .enum(['skip', 'correct'])
    .describe(
      'A line that gives a known number to someone else is skipped, or corrects the record',
    ),
  laterEdit: z
    .enum(['keep', 'overwrite'])
    .describe(
      'Where a record was edited after the file was made, that edit is kept or overwritten',
    ),
});
export type ImportAnswers = Partial<z.infer<typeof importAnswers>>;
export type ImportQuestion = keyof ImportAnswers;
export const importQuestions = importAnswers.shape;

export const importQuery = importAnswers.partial().extend({
  dryRun: z.stringbool().default(false),
  previewId: z
    .guid()
    .optional()
    .describe('The id of a dry run. The file is saved only if it still does what that showed.'),
});
export type ImportQuery = z.infer<typeof importQuery>;

export const exportQuery = z.object({ format: z.enum(['csv', 'xlsx']).default('csv') });
export type SheetFormat = z.infer<typeof exportQuery>['format'];

const importErrorSchema = z.object({
  line: z.int(),
  column: z.string(),
  message: z.string(),
  /** The parameter that settles it, if an answer can. */
  question: importAnswers.keyof().optional(),
});
export type ImportError = z.infer<typeof importErrorSchema>;

const importRowSchema = z
  .object({
    line: z.int(),
    action: z.enum(['create', 'update']),
    /** The name and number of its home or child. */
    owner: z.string(),
    heading: z.string(),
    changed: z.array(z.string()),
    values: z.array(
      z.object({ label: z.string(), from: z.string().nullable(), to: z.string().nullable() }),
    ),
    /** Why an undo left it as it is. */
    kept: z.string().nullable(),
  })
  .meta({ id: 'ImportRow' });
export type ImportRow = z.infer<typeof importRowSchema>;
export const importRowsSchema = pageOf(importRowSchema).meta({ id: 'ImportRows' });

export const IMPORT_PREVIEW_ROWS = 20;

export const importReportSchema = z
  .object({
    /** Names its rows, or its errors, to page through or download. */
    id: z.guid(),
    /** False after a dry run, and whenever there are errors. */
    saved: z.boolean(),
    /** It was not saved, because it no longer does what its `previewId` showed. */
    outdated: z.boolean(),
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    /** For each column of money, in cents: its sum, and how much the stored sum changes. */
    totals: z.array(z.object({ label: z.string(), inFile: z.number(), change: z.number() })),
    /** What was left out or assumed, and what a line does that is not plain from the line itself. */
    notices: z.array(z.string()),
    /** The first 1,000. */
    errors: z.array(importErrorSchema),
    errorCount: z.int(),
    /** The questions among the errors, and how many lines each is about. */
    questions: z.array(z.object({ question: importAnswers.keyof(), lines: z.int() })),
    /** The first rows that are added or changed. */
    preview: z.array(importRowSchema),
  })
  .meta({ id: 'ImportReport' });
export type ImportReport = z.infer<typeof importReportSchema>;

export const importChoice = z.object({
  importId: z.guid().optional().describe("A report's id. Without it, the section's last import."),
});
export const importRowsQuery = pageQuery.extend(importChoice.shape);
export const importUndoSchema = z.strictObject({ importId: z.guid() });

const pastImportSchema = z.object({
  id: z.guid(),
  fileName: z.string(),
  at: z.iso.datetime(),
  /** Null for the command line. */
  by: z.string().nullable(),
  created: z.int(),
  updated: z.int(),
  undone: z.object({ removed: z.int(), restored: z.int(), kept: z.int() }).nullable(),
});
export type PastImport = z.infer<typeof pastImportSchema>;
export const lastImportSchema = z
  .object({ last: pastImportSchema.nullable() })
  .meta({ id: 'LastImport' });

export const suggestedSectionsSchema = z.object({
  /** The names of those that the file's columns fit best. */
  sections: z.array(z.string()),
});
