import { bodySchema, must, version } from '@hearth/contracts';
import type * as z from 'zod';
import { availabilityFields } from './fields';

export const availabilitySchema = bodySchema(
  { ...availabilityFields, availability: must(availabilityFields.availability) },
  { version },
);
export type Availability = z.output<typeof availabilitySchema>;
