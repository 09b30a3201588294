import { bodySchema, maybe, type Values } from '@hearth/contracts';
import * as z from 'zod';
import { householdStepFields, type HouseholdPart } from './fields';

export const householdEntrySchema = (part: HouseholdPart) =>
  bodySchema(householdStepFields[part], {
    id: z.uuid(),
    version: z.int32().min(0).default(0).describe('Of the row as it was seen, or 0 for a new one'),
  });
export type HouseholdEntry = Values & { id: string; version: number };

const rowsWith = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.array(
    z.object({
      id: z.uuid(),
      version: z.int(),
      mayChange: z.enum(['all', 'birthDate', 'nothing']),
      ...shape,
    }),
  );

export const householdStepSchema = z
  .object({
    open: z.boolean().describe('The caller may add to it. Otherwise its lists are empty.'),
    members: rowsWith({ name: z.string(), type: z.string(), birthDate: maybe }),
    pets: rowsWith({ pet: z.string(), quantity: z.number() }),
    vehicles: rowsWith({ name: z.string(), plate: maybe }),
    addresses: rowsWith({ street: z.string(), city: maybe, state: maybe, zip: maybe }),
  })
  .meta({ id: 'HouseholdStep' });
export type HouseholdStep = z.infer<typeof householdStepSchema>;
