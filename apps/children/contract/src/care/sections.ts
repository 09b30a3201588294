import { beginDate, defineSection, endDate, type Fields } from '@hearth/contracts';
import { childPaths } from '../paths';

const ofChild = { service: 'children', owner: 'child' } as const;

/** What staff record once they have asked, and there is no allergy. */
export const NONE_KNOWN = 'None known';

const allergyFields = {
  allergen: {
    kind: 'text',
    label: 'Allergic to',
    required: true,
    aliases: ['Allergy', 'Allergies'],
    suggestions: [
      'Peanuts',
      'Nuts',
      'Shellfish',
      'Eggs',
      'Milk',
      'Insect stings',
      'Latex',
      'Penicillin',
    ],
    hint: 'One thing, such as peanuts or penicillin.',
  },
  reaction: { kind: 'text', label: 'Reaction' },
  response: {
    kind: 'text',
    label: 'What to do',
    multiline: true,
    max: 1000,
    aliases: ['Treatment'],
    hint: 'Such as where the auto-injector is kept.',
  },
} as const satisfies Fields;

export const allergies = defineSection({
  ...ofChild,
  name: 'allergies',
  title: 'Allergies',
  noun: 'allergy',
  path: childPaths.allergies,
  fields: { ...allergyFields, notedOn: { kind: 'date', label: 'Noted on', past: true } },
  key: ['allergen'],
  vital: true,
  pressing: true,
  heading: ['allergen'],
  sort: { by: 'allergen', order: 'asc' },
  proposal: allergyFields,
});

const contactFields = {
  name: { kind: 'text', label: 'Name', required: true },
  relationship: { kind: 'text', label: 'Relationship' },
  contact: {
    kind: 'choice',
    label: 'Contact with the child',
    required: true,
    radios: true,
    options: ['Permitted', 'Supervised only', 'Barred'],
    synonyms: {
      Allowed: 'Permitted',
      Approved: 'Permitted',
      Supervised: 'Supervised only',
      'No contact': 'Barred',
      'Not allowed': 'Barred',
      Prohibited: 'Barred',
    },
  },
  phone: { kind: 'phone', label: 'Phone' },
  terms: {
    kind: 'text',
    label: 'Instructions',
    multiline: true,
    max: 1000,
    hint: 'Such as who supervises, or what to do if they come.',
  },
} as const satisfies Fields;

/** A person has one row in force, so nobody is both permitted and barred. */
export const childContacts = defineSection({
  ...ofChild,
  name: 'child-contacts',
  title: 'Permitted and barred contacts',
  noun: 'contact',
  path: childPaths.contacts,
  fields: { ...contactFields, beginDate, endDate },
  key: ['name'],
  vital: true,
  pressing: true,
  heading: ['name'],
  sort: { by: 'contact', order: 'asc' },
  proposal: contactFields,
});

const photoFields = {
  takenOn: { kind: 'date', label: 'Taken on', required: true, past: true },
  fileId: { kind: 'file', label: 'Photo', only: 'picture' },
} as const satisfies Fields;

/** Later homes see a photo too, so staff accept a family's before it is shown. */
export const childPhotos = defineSection({
  ...ofChild,
  name: 'child-photos',
  title: 'Photos',
  noun: 'photo',
  path: childPaths.photos,
  fields: photoFields,
  key: ['takenOn'],
  heading: ['takenOn'],
  sort: { by: 'takenOn', order: 'desc' },
  proposal: {
    ...photoFields,
    fileId: { ...photoFields.fileId, required: true, missing: 'Choose a file' },
  },
});
