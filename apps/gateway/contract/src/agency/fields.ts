import { must, usState, usTimeZone, type Fields } from '@hearth/contracts';

export const settingsFields = {
  name: { kind: 'text', label: 'Agency name', required: true, max: 100 },
  phone: { kind: 'phone', label: 'Main phone', required: true },
  emergencyPhone: {
    kind: 'phone',
    label: 'Emergency phone',
    required: true,
    hint: 'Families call this about an incident, day or night.',
  },
  timeZone: {
    ...must(usTimeZone),
    hint: "That of the agency's office. Each home has its own.",
  },
  inbox: {
    kind: 'email',
    label: 'Agency inbox',
    required: true,
    hint: 'Gets the mail of homes that have no worker.',
  },
  recruitmentInbox: {
    kind: 'email',
    label: 'Recruitment inbox',
    hint: 'Gets referrals and inquiries. Without it, the agency inbox does.',
  },
  mailDomains: {
    kind: 'text',
    label: "The agency's mail domains",
    max: 1000,
    hint: 'Like example.org, with commas between. Mail to these carries its text and files. Mail to any other address is only a notice with a link.',
  },
  minPasswordLength: {
    kind: 'number',
    label: 'Shortest password',
    required: true,
    min: 7,
    max: 64,
  },
  paperSize: {
    kind: 'choice',
    label: 'Paper size of PDFs',
    required: true,
    options: ['A4', 'Letter'],
  },
  staffTwoStep: { kind: 'boolean', label: 'Staff must use two-step sign-in' },
  staffPasswordsOff: {
    kind: 'boolean',
    label: 'Turn off staff passwords',
    hint: 'Staff then log in with their work account or a passkey.',
  },
} as const satisfies Fields;

const children = { kind: 'number', min: 0, max: 20 } as const;
const months = {
  kind: 'number',
  min: 1,
  max: 60,
  hint: 'Left empty, it never comes due.',
} as const;

const visitMonths = {
  kind: 'number',
  min: 0,
  max: 12,
  hint: 'One of 1, 2, 3, 4, 6 or 12, counted from January. Left empty, each month. With 0, never.',
} as const;

/** Where a limit is empty, only the license's figure counts. */
export const stateRuleFields = {
  trainingHours: {
    kind: 'number',
    label: 'Training hours a year',
    required: true,
    min: 0,
    max: 200,
  },
  instructorLedHours: {
    kind: 'number',
    label: 'Hours of those with an instructor',
    required: true,
    min: 0,
    max: 200,
  },
  abuseHotline: { kind: 'phone', label: 'Abuse hotline', required: true },
  maxFosterChildren: { ...children, label: 'Most foster children' },
  maxChildren: { ...children, label: "Most children, with the home's own under 16" },
  maxUnder18Months: { ...children, label: 'Most under 18 months' },
  maxUnderSix: { ...children, label: 'Most under six' },
  oneParentMaxChildren: { ...children, label: 'Most children, with one caregiver' },
  oneParentMaxUnderSix: { ...children, label: 'Most under six, with one caregiver' },
  physicalMonths: { ...months, label: "Months between a child's physicals" },
  dentalMonths: { ...months, label: 'Months between dental checkups' },
  firstCheckDays: {
    kind: 'number',
    label: 'Days from the first placement to the first of each',
    min: 1,
    max: 365,
  },
  homeVisitMonths: { ...visitMonths, label: 'Months between visits to a home' },
  childVisitMonths: { ...visitMonths, label: 'Months between visits with a child' },
  seenAloneFromAge: {
    kind: 'number',
    label: 'Age from which a child must be seen alone',
    min: 0,
    max: 99,
    hint: 'Left empty, at any age. With 99, never.',
  },
} as const satisfies Fields;

/** What is asked besides, when one of the `datedRules` is changed. */
export const ruleChangeFields = {
  change: {
    kind: 'choice',
    label: 'If you changed a rule for training or visits, why?',
    radios: true,
    options: ['new', 'correction'],
    labels: {
      new: 'The rule is new. Past periods keep the old one.',
      correction: 'What was here was wrong, or never set. Past periods are judged again.',
    },
  },
  changedOn: {
    kind: 'date',
    label: 'First day of the new rule',
    past: true,
    hint: 'Left empty, today.',
    when: { field: 'change', is: 'new' },
  },
} as const satisfies Fields;

export const newStateFields = {
  state: must(usState),
  ...stateRuleFields,
} as const satisfies Fields;

export const colorFields = {
  color: {
    kind: 'text',
    label: 'Color',
    max: 20,
    hint: "Like #1D4E89. It is darkened if text would be hard to read. Leave it empty for Hearth's own.",
  },
} as const satisfies Fields;

export const wordFields = {
  referralProgram: {
    kind: 'text',
    label: 'Name of your referral program',
    max: 60,
    hint: 'The title of the form by which a family refers another.',
  },
  stateAgency: {
    kind: 'text',
    label: "Short name of the state's child-welfare agency",
    max: 40,
    hint: 'A license exception asks for its approval.',
  },
} as const satisfies Fields;
