import { childId, defineForm, memberId, narrative, needs } from '../filing/form';

const other = (label: string) => ({ kind: 'text', label, max: 1000 }) as const;

export const assessmentForm = defineForm({
  kind: 'assessments',
  version: 1,
  dateField: 'placementDate',
  fields: {
    childId,
    placementDate: { kind: 'date', label: 'Date of placement', required: true, past: true },
    placementTime: { kind: 'time', label: 'Time of placement', required: true },
    memberId,
    specialConditions: narrative('Medication allergies or physical limits'),
    specialDiets: narrative('Special diets'),
    physicalComplaints: narrative('Physical complaints'),
    attitude: narrative('How does the child seem?'),
    marks: {
      kind: 'rows',
      label: 'Marks on the body',
      noun: 'mark',
      max: 20,
      fields: {
        location: { kind: 'lookup', label: 'Where', list: 'bodyLocations', required: true },
        description: { kind: 'text', label: 'What it looks like', required: true, max: 1000 },
        notes: other('Notes'),
        photoId: { kind: 'file', label: 'Photo', only: 'picture' },
      },
    },
    medications: {
      kind: 'rows',
      label: 'Medications that came with the child',
      noun: 'medication',
      max: 20,
      fields: {
        name: { kind: 'text', label: 'Name', required: true },
        dose: { kind: 'text', label: 'Dose' },
        whenGiven: { kind: 'text', label: 'When given' },
        givenFor: { kind: 'text', label: 'What for' },
        count: { kind: 'text', label: 'Initial count', max: 40 },
      },
    },
    harmfulThoughts: {
      kind: 'boolean',
      label: 'The child has thoughts of harming themselves or others',
    },
    harmfulThoughtsDescription: {
      ...narrative('Describe the thoughts'),
      when: { field: 'harmfulThoughts', is: true },
      hint: 'If anyone is in danger now, call 911.',
    },
    runningAway: { kind: 'boolean', label: 'The child thinks of running away' },
    runAwayPlan: { kind: 'boolean', label: 'The child has a plan to run away' },
    runAwayPlanDescription: {
      ...narrative('Describe the plan'),
      when: { field: 'runAwayPlan', is: true },
    },
    history: { kind: 'lookups', label: 'The child has a history of', list: 'history' },
    otherHistory: other('Other history'),
    triggers: { kind: 'lookups', label: 'What upsets the child?', list: 'triggers' },
    otherTriggers: other('Other triggers'),
    upsetSigns: { kind: 'lookups', label: 'How does it show?', list: 'upsetSigns' },
    otherUpsetSigns: other('Other signs'),
    calming: { kind: 'lookups', label: 'What helps?', list: 'calming' },
    otherCalming: other('Other calming activities'),
    signed: { kind: 'boolean', label: 'I sign that this is true as far as I know' },
  },
  parts: [
    { names: ['childId', 'placementDate', 'placementTime', 'memberId'] },
    {
      title: 'Health',
      names: [
        'specialConditions',
        'specialDiets',
        'physicalComplaints',
        'attitude',
        'marks',
        'medications',
      ],
    },
    {
      title: 'Safety',
      names: [
        'harmfulThoughts',
        'harmfulThoughtsDescription',
        'runningAway',
        'runAwayPlan',
        'runAwayPlanDescription',
      ],
    },
    { title: 'History', names: ['history', 'otherHistory'], folded: true },
    { title: 'Triggers', names: ['triggers', 'otherTriggers'], folded: true },
    { title: 'Signs of being upset', names: ['upsetSigns', 'otherUpsetSigns'], folded: true },
    { title: 'Calming activities', names: ['calming', 'otherCalming'], folded: true },
    { title: 'Signature', names: ['signed'] },
  ],
  check: ({ signed }) => needs(!signed, 'signed', 'Tick this to sign'),
});
