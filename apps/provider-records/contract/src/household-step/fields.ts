import { must, type Fields } from '@hearth/contracts';
import { addresses, household, pets, vehicles } from '../homes/sections';

const { name, type, birthDate } = household.fields;
const { street, city, state, zip } = addresses.fields;

/** What an applicant enters of each of these sections. */
export const householdStepFields = {
  members: { name, type: { ...type, label: 'Who they are', radios: true }, birthDate },
  pets: { pet: pets.fields.pet, quantity: pets.fields.quantity },
  vehicles: { name: vehicles.fields.name, plate: vehicles.fields.plate },
  addresses: { street, city: must(city), state: must(state), zip: must(zip) },
} as const satisfies Record<string, Fields>;

export type HouseholdPart = keyof typeof householdStepFields;
export const householdParts = Object.keys(householdStepFields) as HouseholdPart[];
