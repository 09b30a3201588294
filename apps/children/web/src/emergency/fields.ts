import { arrivalFields, children, MAX_SIBLINGS, placingFields } from '@hearth/children-contract';
import type { Fields, ValuesOf } from '@hearth/contracts';
import { addresses, providers } from '@hearth/provider-records-contract';

const { name: childName, ...firstChild } = arrivalFields;

export const childFields = { childName, ...firstChild } as const satisfies Fields;

export const siblingFields = {
  siblings: {
    kind: 'rows',
    label: 'Siblings who come too',
    noun: 'sibling',
    max: MAX_SIBLINGS,
    fields: arrivalFields,
  },
  childState: { ...children.fields.state, label: "Child's home state" },
  childCounty: {
    ...children.fields.county,
    label: "Child's home county",
    countyIn: 'childState',
    hint: 'Where the child comes from. A child who is on record keeps theirs.',
  },
} as const satisfies Fields;

export const homeFields = {
  name: { kind: 'text', label: "Caregiver's name", required: true },
  phone: { kind: 'phone', label: 'Phone', required: true },
  email: { kind: 'email', label: 'Email address', hint: 'The invitation to the portal goes here.' },
  street: { ...addresses.fields.street, required: false },
  city: addresses.fields.city,
  state: providers.fields.state,
  county: providers.fields.county,
  rate: { ...placingFields.rate, hint: 'For each child. It goes into the agreement.' },
} as const satisfies Fields;

export type EmergencyValues = ValuesOf<typeof homeFields & typeof siblingFields> &
  Partial<ValuesOf<typeof childFields>>;

/** The children who were typed in, each with the path of its controls. */
export function typedChildren({
  childName,
  birthDate,
  gender = null,
  number = null,
  siblings,
}: EmergencyValues) {
  return [
    ...(childName && birthDate
      ? [{ path: '', typed: { name: childName, birthDate, gender, number } }]
      : []),
    ...siblings.map(({ name, birthDate, gender, number }, index) => ({
      path: `siblings.${index}.`,
      typed: { name, birthDate, gender, number },
    })),
  ];
}
