import {
  beginDate,
  defineSection,
  endDate,
  gender,
  must,
  ourState,
  ownerNumbers,
  usTimeZone,
  type Field,
  type Fields,
} from '@hearth/contracts';
import { availabilityFields } from '../availability/fields';
import { homePaths } from '../paths';
import { anyState, city, phone, service } from './common-fields';

/** The home itself. Every other section's rows belong to one of these. */
export const providers = defineSection({
  service,
  name: 'providers',
  title: 'Profile and account',
  noun: 'home',
  path: homePaths.ourHome,
  fields: {
    number: ownerNumbers.home,
    name: { kind: 'text', label: 'Provider name', required: true, aliases: ['PName'] },
    type: { kind: 'lookup', label: 'Provider type', list: 'providerTypes', required: true },
    email: { kind: 'email', label: 'Email address' },
    phone: { kind: 'phone', label: 'Telephone number' },
    state: must(ourState),
    county: { kind: 'text', label: 'County', countyIn: 'state', aliases: ['CountyName'] },
    timeZone: {
      ...usTimeZone,
      hint: 'Leave this empty to use that of the county or the address.',
    },
    taxNumber: {
      kind: 'lastFour',
      label: 'Tax number',
      aliases: ['FedTaxNo'],
      hint: 'Only the last four digits are kept.',
    },
    trainingType: { kind: 'lookup', label: 'Training type', list: 'trainingPrograms' },
    trainingDate: { kind: 'date', label: 'Training date', aliases: ['HomeTrainingDate'] },
    mappDate: { kind: 'date', label: 'MAPP date' },
    dtDate: { kind: 'date', label: 'Deciding Together date' },
    weeklyDayCare: { kind: 'text', label: 'Weekly day care' },
    emailConsentDate: { kind: 'date', label: 'Agreed to agency email on' },
    paySemiMonthly: { kind: 'boolean', label: 'Pay semi-monthly' },
    isEmployee: { kind: 'boolean', label: 'Is an agency employee' },
    ...availabilityFields,
    endDate: {
      kind: 'date',
      label: 'End date',
      hint: 'From this date, everyone in the home is signed out and cannot log in. If it reopens, invite them again.',
    },
  },
  key: ['number'],
  who: ['name'],
  confirms: true,
  heading: ['name'],
  sort: { by: 'name', order: 'asc' },
});

export const addresses = defineSection({
  service,
  name: 'addresses',
  title: 'Addresses',
  noun: 'address',
  path: homePaths.addresses,
  fields: {
    type: {
      kind: 'choice',
      label: 'Location type',
      required: true,
      options: ['Service', 'Billing', 'Mailing', 'Other'],
      synonyms: {
        'Service Address': 'Service',
        'Billing Address': 'Billing',
        'Mailing Address': 'Mailing',
        Home: 'Service',
        Physical: 'Service',
      },
    },
    street: { kind: 'text', label: 'Address', required: true, aliases: ['Address1'] },
    city,
    state: anyState,
    zip: { kind: 'zip', label: 'ZIP code' },
    phone,
    beginDate,
    endDate,
  },
  key: ['type', 'street', 'beginDate'],
  succeeds: { per: 'type' },
  heading: ['type', 'street'],
  sort: { by: 'beginDate', order: 'desc' },
});

/** The members who hold the license, and so owe training hours. */
export const caregiverTypes = ['Foster Parent', 'Kinship Caregiver'] as const;
export const adultTypes = [...caregiverTypes, 'Other Adult'] as const;

const arrivalDate = {
  kind: 'date',
  label: 'In the home since',
  hint: 'For a newcomer. An audit then asks for no checks before this date.',
  past: true,
} as const satisfies Field;

const comingAndGoing = {
  arrivalDate,
  endDate: { ...endDate, notBefore: 'arrivalDate' },
} as const satisfies Fields;

export const household = defineSection({
  service,
  name: 'household',
  title: 'Household',
  noun: 'household member',
  path: homePaths.household,
  fields: {
    name: { kind: 'text', label: 'Name', required: true },
    type: {
      kind: 'choice',
      label: 'Type',
      required: true,
      options: [...adultTypes, 'Child'],
      synonyms: {
        'Kinship Parent': 'Kinship Caregiver',
        Adult: 'Other Adult',
        'Permanent Child': 'Child',
      },
    },
    gender,
    birthDate: { kind: 'date', label: 'Date of birth', past: true, aliases: ['DOB'] },
    email: {
      kind: 'email',
      label: 'Email address',
      hint: 'Where an invitation to the portal goes.',
    },
    arrivalDate: { ...arrivalDate, notBefore: 'birthDate' },
    endDate: {
      kind: 'date',
      label: 'End date',
      notBefore: 'arrivalDate',
      hint: 'If this person has a login, they are signed out from this date. If they return, invite them again.',
    },
  },
  key: ['name'],
  tellApart: ['birthDate'],
  who: ['birthDate'],
  heading: ['name'],
  sort: { by: 'name', order: 'asc' },
});

export const pets = defineSection({
  service,
  name: 'pets',
  title: 'Pets',
  noun: 'pet',
  path: `${homePaths.household}?tab=pets`,
  fields: {
    pet: {
      kind: 'text',
      label: 'Pet',
      required: true,
      hint: 'Such as “Cat”, or “Biscuit, our dog”.',
    },
    quantity: { kind: 'number', label: 'Quantity', required: true, min: 1, max: 999 },
    ...comingAndGoing,
  },
  key: ['pet'],
  heading: ['pet'],
  sort: { by: 'pet', order: 'asc' },
});

const vehicleFields = {
  name: {
    kind: 'text',
    label: 'Vehicle',
    required: true,
    hint: 'Such as “2019 Honda Odyssey”.',
    aliases: ['Make and model'],
  },
  plate: { kind: 'text', label: 'License plate', isId: true, max: 20 },
} as const satisfies Fields;

/** Those that carry children. */
export const vehicles = defineSection({
  service,
  name: 'vehicles',
  title: 'Vehicles',
  noun: 'vehicle',
  path: `${homePaths.household}?tab=vehicles`,
  fields: { ...vehicleFields, ...comingAndGoing },
  key: ['name'],
  tellApart: ['plate'],
  heading: ['name'],
  sort: { by: 'name', order: 'asc' },
  proposal: vehicleFields,
});

export const schools = defineSection({
  service,
  name: 'schools',
  title: 'Schools',
  noun: 'school',
  path: homePaths.schools,
  fields: {
    name: { kind: 'text', label: 'School name', required: true },
    district: { kind: 'text', label: 'District (USD)', max: 60, aliases: ['USD'] },
    city,
    state: anyState,
    beginDate,
    endDate,
  },
  key: ['name', 'beginDate'],
  heading: ['name'],
  sort: { by: 'name', order: 'asc' },
});

export const documents = defineSection({
  service,
  name: 'documents',
  title: 'Documents',
  noun: 'document',
  path: homePaths.documents,
  filed: (fileName, today) => ({ type: 'Other', uploadDate: today, description: fileName }),
  fields: {
    type: { kind: 'lookup', label: 'Document type', list: 'documentTypes', required: true },
    uploadDate: { kind: 'date', label: 'Date of upload', required: true, past: true },
    description: { kind: 'text', label: 'Description', max: 1000 },
    fileId: { kind: 'file', label: 'File' },
    formerFile: {
      kind: 'text',
      label: 'File name in the old portal',
      aliases: ['Download'],
      hint: 'For an imported document, until its file is attached.',
    },
  },
  key: ['type', 'uploadDate', 'description'],
  heading: ['type'],
  sort: { by: 'uploadDate', order: 'desc' },
  staffOnly: { field: 'type', values: ['Monthly Report'] },
});

/** Where a home lay before it moved, which is where reports count it for those days. */
export const earlierCounties = defineSection({
  service,
  name: 'earlier-counties',
  title: 'Earlier counties',
  noun: 'earlier county',
  path: `${homePaths.addresses}?tab=counties`,
  fields: {
    state: must(ourState),
    county: { kind: 'text', label: 'County', required: true, countyIn: 'state' },
    endDate: { kind: 'date', label: 'Moved away on', required: true, past: true },
    voidReason: { kind: 'text', label: 'Why it is void', max: 1000 },
  },
  key: ['county', 'endDate'],
  voidedBy: 'voidReason',
  heading: ['county'],
  sort: { by: 'endDate', order: 'desc' },
});
