import * as z from 'zod';
import { instant } from './values';

export const namesSchema = z.object({ items: z.array(z.string()) });

export const referenceSchema = z.object({ reference: z.string() });

export const activitySchema = z.object({
  items: z.array(z.object({ section: z.string(), lastUpdated: instant })),
});
