import type { Fields } from '@hearth/contracts';
import { children } from '../children/sections';

export const MAX_SIBLINGS = 12;

const { name, birthDate, gender, number } = children.fields;

/** What an emergency asks of each child. */
export const arrivalFields = {
  name: { ...name, label: "Child's name" },
  birthDate,
  gender,
  number: { ...number, required: false, hint: 'Left empty, the child gets a temporary one.' },
} as const satisfies Fields;
