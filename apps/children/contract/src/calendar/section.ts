import { defineSection, type Fields } from '@hearth/contracts';
import { weekdays } from '../medications/sections';
import { childPaths } from '../paths';
import { appointmentKinds, attendances } from './kinds';
import { weeksApart, type RepeatRule } from './repeats';

const DAYS_AHEAD = 2 * 366;

/** A row is one child on one day, also in a series. */
export const appointments = defineSection({
  service: 'children',
  owner: 'child',
  name: 'appointments',
  title: 'Appointments and visits',
  noun: 'appointment',
  path: childPaths.calendar,
  fields: {
    kind: {
      kind: 'choice',
      label: 'Kind',
      required: true,
      options: appointmentKinds,
      aliases: ['Type'],
      synonyms: {
        Visit: 'Family visit',
        Visitation: 'Family visit',
        'Phone call': 'Family call',
        Medical: 'Doctor',
        'Well-child visit': 'Physical',
        Dental: 'Dentist',
        Vision: 'Eye doctor',
        Psychiatric: 'Psychiatrist',
        School: 'School meeting',
        'Case plan': 'Case plan meeting',
        Other: 'Other appointment',
      },
    },
    date: {
      kind: 'date',
      label: 'Date',
      required: true,
      daysAhead: DAYS_AHEAD,
      earliest: '1990-01-01',
    },
    time: { kind: 'time', label: 'Time' },
    who: { kind: 'text', label: 'With whom', aliases: ['With'] },
    place: { kind: 'text', label: 'Where', aliases: ['Location'] },
    driver: { kind: 'text', label: 'Who drives', max: 100 },
    notes: { kind: 'text', label: 'Notes', multiline: true, max: 1000 },
    attendance: {
      kind: 'choice',
      label: 'Attendance',
      options: attendances,
      aliases: ['Status'],
      synonyms: { Completed: 'Attended', 'No show': 'Missed', Cancelled: 'Canceled' },
    },
    outcome: { kind: 'text', label: 'Outcome', multiline: true, max: 1000 },
    endDate: { kind: 'date', label: 'Removed on' },
  },
  key: ['date', 'kind', 'time'],
  heading: ['date'],
  sort: { by: 'date', order: 'desc' },
  ownForms: true,
});

const { kind, date, time, who, place, driver, notes, attendance, outcome } = appointments.fields;
const when = { field: 'repeats', is: true } as const;

export const planFields = {
  kind,
  date,
  time,
  who,
  place,
  driver,
  notes,
  repeats: { kind: 'boolean', label: 'It repeats' },
  every: {
    kind: 'choice',
    label: 'How often',
    options: Object.keys(weeksApart) as RepeatRule['every'][],
    when,
  },
  weekdays: {
    kind: 'choices',
    label: 'On which days',
    hint: 'With none ticked, on the weekday of the date above.',
    options: weekdays,
    when,
  },
  until: {
    kind: 'date',
    label: 'Until',
    hint: 'Left empty, it repeats for a year.',
    notBefore: 'date',
    daysAhead: DAYS_AHEAD,
    when,
  },
} as const satisfies Fields;

export const attendanceFields = { attendance, outcome } as const satisfies Fields;
