import { must, type Fields } from '@hearth/contracts';
import { addresses, household, providers } from '../homes/sections';
import { purposes } from '../requirements/words';

const { number, name, type, phone, state, county } = providers.fields;
const { street, city, zip } = addresses.fields;

/** All that it takes to turn a lead into a home that applies. */
export const applicantFields = {
  applicant: must({ kind: 'text', label: "Applicant's name" }),
  email: {
    kind: 'email',
    label: "Applicant's email",
    hint: 'The invitation to the portal goes here.',
  },
  birthDate: household.fields.birthDate,
  gender: household.fields.gender,
  partner: { kind: 'text', label: "Second applicant's name" },
  partnerEmail: {
    kind: 'email',
    label: "Second applicant's email",
    hint: 'Each signs with a login of their own. They may share an address.',
  },
  phone,
  homePhone: { kind: 'phone', label: 'Home phone' },
  street: { ...street, label: 'Street address', required: false },
  city,
  zip,
  state,
  county,
  type,
  purpose: {
    kind: 'choice',
    label: 'They apply for',
    required: true,
    radios: true,
    options: ['first', 'kinship'],
    labels: { first: purposes.first, kinship: purposes.kinship },
  },
  name,
  number: { ...number, hint: 'You can change it later, once the home has a number of its own.' },
} as const satisfies Fields;
