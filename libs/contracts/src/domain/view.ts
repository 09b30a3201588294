import * as z from 'zod';

/** A table or view by its SQL name, with the type of a row. Its columns are the row's properties in snake case. */
export interface View<Row> {
  name: string;
  /** Only its type is there. */
  row?: Row;
}

/** What a domain lets others read of its data. A test holds `schema` against the database. */
export const publishView = <Shape extends z.ZodRawShape>(
  name: string,
  shape: Shape,
): View<z.output<z.ZodObject<Shape>>> & { schema: z.ZodObject } => ({
  name,
  schema: z.object(shape),
});
