import * as z from 'zod';

export const pageQuery = z.object({
  page: z.coerce.number().int().min(1).max(100_000).default(1),
  pageSize: z.coerce.number().int().min(1).max(200).default(25),
});
export type PageQuery = z.infer<typeof pageQuery>;

/** How far past the start of a page its list is counted. */
export const COUNTED_AHEAD = 1000;

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({
    items: z.array(item),
    total: z.int(),
    more: z
      .boolean()
      .optional()
      .describe(`Counting stopped at the total, ${COUNTED_AHEAD} rows on from this page's start`),
    page: z.int(),
    pageSize: z.int(),
  });

export interface Page<Item> extends PageQuery {
  items: Item[];
  total: number;
  more?: boolean;
}
