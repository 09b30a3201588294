import { beginDate, defineSection, endDate, type Fields } from '@hearth/contracts';
import { service } from '../homes/common-fields';
import { homePaths } from '../paths';

export const licenses = defineSection({
  service,
  name: 'licenses',
  title: 'Licenses',
  noun: 'license',
  path: homePaths.licensing,
  fields: {
    type: { kind: 'text', label: 'License', required: true, suggestions: 'licenseTypes' },
    status: {
      kind: 'choice',
      label: 'Status',
      required: true,
      options: ['Active', 'Provisional', 'Expired', 'Pending', 'Suspended', 'Closed'],
      synonyms: { Current: 'Active', Full: 'Active', Temporary: 'Provisional', Inactive: 'Closed' },
    },
    number: {
      kind: 'text',
      label: 'License number',
      isId: true,
      required: true,
      max: 40,
      aliases: ['LicenseNo'],
    },
    capacity: { kind: 'number', label: 'Capacity', min: 0, max: 20 },
    beginDate,
    endDate: { ...endDate, aliases: ['Recent_Renewal_EndDate'] },
  },
  key: ['number', 'beginDate'],
  tellApart: ['type', 'status', 'endDate'],
  confirms: true,
  heading: ['type', 'number'],
  sort: { by: 'beginDate', order: 'desc' },
});

/** Days on which a home had no license in force, although one that is on record spans them. */
export const licenseGaps = defineSection({
  service,
  name: 'license-gaps',
  title: 'Gaps in a license',
  noun: 'gap in a license',
  path: `${homePaths.licensing}?tab=gaps`,
  fields: {
    status: {
      kind: 'choice',
      label: 'The license was',
      required: true,
      options: ['Suspended', 'Expired', 'Closed'],
    },
    beginDate: { kind: 'date', label: 'First day', required: true, past: true },
    endDate: {
      kind: 'date',
      label: 'Last day',
      required: true,
      past: true,
      notBefore: 'beginDate',
    },
    confirmed: { kind: 'boolean', label: 'Confirmed as a real gap' },
    voidReason: { kind: 'text', label: 'Why it is void', max: 1000 },
  },
  key: ['status', 'beginDate'],
  voidedBy: 'voidReason',
  heading: ['status', 'beginDate'],
  sort: { by: 'beginDate', order: 'desc' },
});

export const licenseExceptions = defineSection({
  service,
  name: 'license-exceptions',
  title: 'License exceptions',
  noun: 'license exception',
  path: `${homePaths.licensing}?tab=exceptions`,
  fields: {
    date: { kind: 'date', label: 'Date', required: true },
    childName: { kind: 'text', label: 'Child name' },
    reason: { kind: 'text', label: 'Reason', required: true, multiline: true, max: 1000 },
    dcfApproval: { kind: 'text', label: 'State approval' },
    agencyStatus: { kind: 'text', label: 'Agency status', aliases: ['SFCS_Status'] },
  },
  key: ['date', 'childName'],
  tellApart: ['reason'],
  namesChild: 'childName',
  // Not the child's name: a heading is quoted in lists and in mail.
  heading: ['date'],
  sort: { by: 'date', order: 'desc' },
});

export const INSTRUCTOR_LED = 'Instructor-led';

const trainingFields = {
  name: {
    kind: 'text',
    label: 'Title of training',
    required: true,
    aliases: ['TrainingTitle', 'Title'],
  },
  memberId: {
    kind: 'row',
    label: 'Taken by',
    section: 'household',
    aliases: ['ProviderTakingTheCourse'],
  },
  type: { kind: 'lookup', label: 'Type', list: 'trainingTypes' },
  sponsor: { kind: 'text', label: 'Sponsor', aliases: ['TrainingSponser', 'TrainingSponsor'] },
  date: { kind: 'date', label: 'Training date', required: true, past: true },
  endDate: {
    kind: 'date',
    label: 'Last day',
    notBefore: 'date',
    hint: 'For a course of several days.',
    aliases: ['End date'],
  },
  units: {
    kind: 'number',
    label: 'Units (hours)',
    required: true,
    min: 0,
    max: 200,
    decimals: 2,
    aliases: ['Hours'],
  },
  relicenseYear: { kind: 'number', label: 'Relicense year', min: 1950, max: 2199 },
  licenseNumber: {
    kind: 'text',
    label: 'License number',
    isId: true,
    max: 40,
    aliases: ['LicenseNo'],
  },
  certificateId: { kind: 'file', label: 'Certificate' },
  voidReason: { kind: 'text', label: 'Why it is void', max: 1000 },
} as const satisfies Fields;

const { name, memberId, type, sponsor, date, units, licenseNumber, certificateId } = trainingFields;

export const training = defineSection({
  service,
  name: 'training',
  title: 'Training',
  noun: 'training',
  path: homePaths.training,
  fields: trainingFields,
  key: ['memberId', 'name', 'date'],
  voidedBy: 'voidReason',
  heading: ['name'],
  sort: { by: 'date', order: 'desc' },
  proposal: {
    name,
    memberId: { ...memberId, required: true },
    type,
    sponsor,
    date,
    units,
    licenseNumber: { ...licenseNumber, missing: 'License number is mandatory' },
    certificateId,
  },
  licenseField: 'licenseNumber',
});
