import * as z from 'zod';

/** The names in an archive. */
export const entryNames = {
  manifest: 'hearth.json',
  database: 'database.sql',
  secretKey: 'keys/secret-key',
  certificate: 'keys/seal-certificate.p12',
  file: (id: string) => `files/${id}`,
};

export const fileIdOf = (name: string) => /^files\/([0-9a-f-]{36})$/.exec(name)?.[1];

export const manifestSchema = z.object({
  takenAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  tables: z.int(),
  rows: z.int(),
  files: z.int(),
  /** Files that the database named and the storage did not have. */
  missing: z.array(z.string()),
  /** The head of the audit trail's chain, once it has one. */
  auditHead: z.string().optional(),
  /** The key in it is not the database's. */
  wrongKey: z.boolean().optional(),
});
export type Manifest = z.infer<typeof manifestSchema>;

export function describe({ takenAt, tables, rows, files, wrongKey }: Manifest): string {
  return `${rows} rows in ${tables} tables, ${files} files and ${wrongKey ? 'no usable secret key' : 'the keys'}, as of ${takenAt}`;
}
