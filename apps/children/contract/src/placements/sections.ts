import { defineSection, type Fields, type Topic } from '@hearth/contracts';
import { childPaths } from '../paths';

export const stayKinds = ['Primary', 'Respite'] as const;
export type StayKind = (typeof stayKinds)[number];

/** Places that are no family, so a home may know them by name. */
export const facilityTypes = [
  'Group home',
  'Residential treatment',
  'Hospital',
  'Shelter',
  'Detention',
] as const;

/** How long before a respite begins its home may open the child's record. */
export const RESPITE_OPENS_DAYS = 3;

export const placements = defineSection({
  service: 'children',
  owner: 'child',
  name: 'placements',
  title: 'Placement history',
  noun: 'placement',
  path: childPaths.placementHistory,
  fields: {
    kind: {
      kind: 'choice',
      label: 'Kind',
      required: true,
      options: stayKinds,
      synonyms: { Placement: 'Primary' },
    },
    providerId: { kind: 'home', label: 'Provider number', aliases: ['PNumber', 'Provider No'] },
    placeName: {
      kind: 'text',
      label: 'Name of the place',
      aliases: ['Name_Of_Placement', 'Name_Of_Respite'],
    },
    placeType: {
      kind: 'choice',
      label: 'Kind of place',
      options: ['Foster Home', 'Kinship Home', "Parent's home", ...facilityTypes],
    },
    levelOfCare: { kind: 'lookup', label: 'Level of care', list: 'levelsOfCare' },
    rate: { kind: 'money', label: 'Daily rate', aliases: ['Provider_Rate'] },
    beginDate: { kind: 'date', label: 'Begin date', required: true },
    endDate: { kind: 'date', label: 'End date', notBefore: 'beginDate' },
    reasonForMove: {
      kind: 'text',
      label: 'Reason for move',
      max: 1000,
      hint: 'Only staff read this, until you share it.',
    },
    behaviors: {
      kind: 'text',
      label: 'Behaviors',
      multiline: true,
      max: 2000,
      hint: "The child's later homes read this, so name no family. Phone numbers and email addresses are hidden from them.",
    },
    overrideReason: {
      kind: 'text',
      label: 'Why go on despite the warnings?',
      multiline: true,
      max: 1000,
    },
    mistaken: {
      kind: 'boolean',
      label: 'Entered by mistake',
      hint: 'Only staff still see the stay, and can reopen it. Of this child, the home keeps only the forms that it has already submitted.',
    },
    canceled: { kind: 'boolean', label: 'Canceled' },
    reasonShared: {
      kind: 'boolean',
      label: "Share the reason with the child's homes",
      hint: 'Check first that it names no family.',
    },
  },
  key: ['kind', 'beginDate', 'providerId'],
  // Never the place: a heading is quoted in a home's requests.
  heading: ['beginDate'],
  sort: { by: 'beginDate', order: 'desc' },
  notForRespite: true,
  ownForms: true,
});

/** The placements of the kind Respite, as a tab of their own. */
export const respites: typeof placements = {
  ...placements,
  name: 'respites',
  title: 'Respites used',
  noun: 'respite',
  path: childPaths.respites,
  notForRespite: false,
};

const {
  placeName,
  placeType,
  levelOfCare,
  rate,
  beginDate,
  endDate,
  reasonForMove,
  reasonShared,
  behaviors,
  overrideReason,
  mistaken,
} = placements.fields;

export const placingFields = {
  placeName,
  placeType,
  beginDate,
  endDate,
  levelOfCare,
  rate,
  reasonForMove,
  overrideReason,
} as const satisfies Fields;
export const endingFields = {
  endDate: { kind: 'date', label: 'End date', required: true },
  reasonForMove,
  reasonShared,
  behaviors,
  mistaken,
} as const satisfies Fields;
export const correctionFields = {
  beginDate,
  levelOfCare,
  rate: {
    ...rate,
    hint: 'An agreement keeps the rate that it was issued with, until you replace it.',
  },
  reasonForMove,
  reasonShared,
  behaviors,
} as const satisfies Fields;

export const previousChildren: Topic = {
  service: 'children',
  name: 'previous-children',
  title: 'Previous children',
  noun: 'previous child',
  path: childPaths.previousChildren,
};
