import { gender, must, states, type Field, type Fields } from '@hearth/contracts';
import type { FormPart } from '../filing/form';

const line = (label: string, autoComplete?: string) =>
  ({ kind: 'text', label, autoComplete }) as const;
const phone = (label: string, autoComplete?: string) =>
  ({ kind: 'phone', label, autoComplete }) as const;

const person = (own: boolean) =>
  ({
    firstName: must(line('First name', own ? 'given-name' : undefined)),
    lastName: must(line('Last name', own ? 'family-name' : undefined)),
    phone: must(phone(own ? 'Cell phone' : 'Phone', own ? 'tel' : undefined)),
    email: must({ kind: 'email', label: 'Email address', autoComplete: own ? 'email' : undefined }),
    street: line('Street address', own ? 'street-address' : undefined),
    city: line('City', own ? 'address-level2' : undefined),
    state: { kind: 'text', label: 'State', max: 40, suggestions: states },
    zip: { kind: 'zip', label: 'ZIP code' },
  }) as const satisfies Fields;

const names = ['firstName', 'lastName', 'phone', 'email'];
const address = { title: 'Address', names: ['street', 'city', 'state', 'zip'] };
const household = {
  partnerName: line('Spouse or second parent'),
  homePhone: phone('Home phone'),
  workPhone: phone('Work phone'),
};

/** How a family heard of the agency. Each has a tick, and a text that shows once it is ticked. */
export const leadSources = {
  fosterParent: 'A foster parent',
  friend: 'A friend or relative',
  staff: 'Agency staff',
  church: 'A place of worship',
  school: 'A school',
  event: 'An event',
  website: 'A website or search',
  social: 'Social media',
  radio: 'Radio or television',
  print: 'A newspaper or flyer',
  sign: 'A billboard or sign',
  other: 'Another way',
} as const;

const detailLabels: Record<keyof typeof leadSources, string> = {
  fosterParent: 'A foster parent: who, or which?',
  friend: 'A friend or relative: who, or which?',
  staff: 'Agency staff: who, or which?',
  church: 'A place of worship: who, or which?',
  school: 'A school: who, or which?',
  event: 'An event: who, or which?',
  website: 'A website or search: who, or which?',
  social: 'Social media: who, or which?',
  radio: 'Radio or television: who, or which?',
  print: 'A newspaper or flyer: who, or which?',
  sign: 'A billboard or sign: who, or which?',
  other: 'Another way: who, or which?',
};

const heard: Fields = Object.fromEntries(
  Object.entries(leadSources).flatMap(([key, label]): [string, Field][] => [
    [`${key}Source`, { kind: 'boolean', label }],
    [
      `${key}Detail`,
      {
        kind: 'text',
        label: detailLabels[key as keyof typeof leadSources],
        when: { field: `${key}Source`, is: true },
      },
    ],
  ]),
);

export interface ReferralForm {
  title: string;
  fields: Fields;
  parts: FormPart[];
}

export const referralKinds = ['power-of-you', 'foster-parent', 'inquiry'] as const;
export type ReferralKind = (typeof referralKinds)[number];

export const referralForms: Record<ReferralKind, ReferralForm> = {
  'power-of-you': {
    title: 'Refer a family',
    fields: {
      ...person(false),
      comment: { kind: 'text', label: 'Comment', multiline: true, max: 2000 },
      referrerFirstName: line('Your first name', 'given-name'),
      referrerLastName: line('Your last name', 'family-name'),
      referrerPhone: phone('Your phone', 'tel'),
      referrerEmail: { kind: 'email', label: 'Your email address', autoComplete: 'email' },
    },
    parts: [
      { title: 'The family that you refer', names: [...names, ...address.names, 'comment'] },
      {
        title: 'About you',
        names: ['referrerFirstName', 'referrerLastName', 'referrerPhone', 'referrerEmail'],
      },
    ],
  },
  'foster-parent': {
    title: 'Foster parent referral',
    fields: {
      ...person(true),
      ...household,
      programs: {
        kind: 'choices',
        label: 'What are you interested in?',
        options: [
          'General foster care',
          'Caring for a blood relative',
          'Caring for a child I know',
          'Adoption',
        ],
      },
      birthDate: { kind: 'date', label: 'Date of birth', past: true },
      gender,
      contactBy: {
        kind: 'choice',
        label: 'How should we reach you?',
        radios: true,
        options: ['Phone', 'Text message', 'Email'],
      },
      ...heard,
    },
    parts: [
      {
        title: 'About you',
        names: [
          ...names,
          'contactBy',
          'homePhone',
          'workPhone',
          'birthDate',
          'gender',
          'partnerName',
          'programs',
        ],
      },
      address,
      { title: 'How did you hear of us?', names: Object.keys(heard) },
    ],
  },
  inquiry: {
    title: 'Foster family inquiry',
    fields: {
      ...person(true),
      phone: must(phone('Home phone', 'tel')),
      partnerName: household.partnerName,
      workPhone: household.workPhone,
      source: {
        kind: 'choice',
        label: 'How did you hear of us?',
        options: Object.values(leadSources),
      },
    },
    parts: [
      { title: 'About you', names: [...names, 'workPhone', 'partnerName', 'source'] },
      address,
    ],
  },
};

export const leadStatuses = ['new', 'contacted', 'in-progress', 'became-a-home', 'closed'] as const;
export type LeadStatus = (typeof leadStatuses)[number];
export const leadLabels: Record<LeadStatus, string> = {
  new: 'New',
  contacted: 'Contacted',
  'in-progress': 'In progress',
  'became-a-home': 'Became a home',
  closed: 'Closed',
};

/** An agency may have a name of its own for the program by which one family refers another. */
export const referralTitle = (kind: ReferralKind, program?: string | null) =>
  (kind === 'power-of-you' && program) || referralForms[kind].title;
