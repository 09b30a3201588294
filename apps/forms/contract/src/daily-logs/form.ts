import { addDays } from '@hearth/contracts';
import { childId, defineForm, memberId, narrative, needs } from '../filing/form';

const CONTACT_DAYS = 31;

const day = (label: string) => ({ kind: 'date', label, past: true }) as const;
const person = (label: string) =>
  ({ kind: 'text', label, max: 400, hint: 'Name and relationship.' }) as const;

export const dailyLogForm = defineForm({
  kind: 'daily-logs',
  version: 1,
  dateField: 'date',
  fields: {
    childId,
    date: { kind: 'date', label: 'Date', required: true, past: true },
    mood: {
      kind: 'choice',
      label: 'The day, in a word',
      options: ['Good', 'Mixed', 'Hard'],
      radios: true,
    },
    notes: narrative('How did the day go?'),
    appointments: {
      kind: 'choices',
      label: 'Appointments on this day',
      options: [
        'Medical',
        'School',
        'Case plan',
        'Psychiatric',
        'Dentist',
        'Court',
        'Vision',
        'Other',
      ],
    },
    appointmentNotes: { kind: 'text', label: 'Times and details', multiline: true, max: 2000 },
    homeVisitDate: day('Date of home visit'),
    homeVisitWith: person('Home visit with'),
    phoneCallDate: day('Date of phone call'),
    phoneCallWith: person('Phone call with'),
    otherContactDate: day('Date of other contact'),
    otherContactWith: person('Other contact with'),
    memberId: { ...memberId, label: 'Completed by' },
  },
  parts: [
    { names: ['childId', 'date', 'mood', 'notes'] },
    { title: 'Appointments', names: ['appointments', 'appointmentNotes'], folded: true },
    {
      title: 'Family contact',
      names: [
        'homeVisitDate',
        'homeVisitWith',
        'phoneCallDate',
        'phoneCallWith',
        'otherContactDate',
        'otherContactWith',
      ],
      folded: true,
    },
    { title: 'Who writes this', names: ['memberId'], folded: true },
  ],
  check: (values) =>
    ['homeVisitDate', 'phoneCallDate', 'otherContactDate'].flatMap((name) => {
      const [first = '', last = ''] = [values['date'], values[name] ?? values['date']]
        .map(String)
        .toSorted();
      return needs(
        addDays(first, CONTACT_DAYS) < last,
        name,
        'This is more than a month from the day of the log',
      );
    }),
});
