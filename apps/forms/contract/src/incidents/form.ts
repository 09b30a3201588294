import type { Field, Fields } from '@hearth/contracts';
import { childId, defineForm, memberId, narrative, needs, photoIds } from '../filing/form';

/** Who is told of an incident: the start of the names of their five fields, and their title. */
export const notified = {
  administration: 'Told: Administration',
  protection: 'Told: Abuse hotline',
  verbal: 'Told: Agency, by phone at once',
  written: 'Told: Agency, in writing within 24 hours',
  police: 'Told: Police or sheriff',
} as const;

/** What follows an incident, by the start of the names of its date and its time. */
const afterIncident = ['discovery', ...Object.keys(notified)];

const notice = {
  Contact: { kind: 'text', label: 'Person told' },
  Date: { kind: 'date', label: 'Date told', past: true },
  Time: { kind: 'time', label: 'Time told' },
  How: { kind: 'choice', label: 'How', options: ['Verbal', 'Email'] },
  By: { kind: 'text', label: 'By whom' },
} as const satisfies Fields;

type NoticeName = `${keyof typeof notified}${keyof typeof notice}`;
const namesOf = (who: string) => Object.keys(notice).map((part) => `${who}${part}` as NoticeName);
const noticeFields = Object.fromEntries(
  Object.keys(notified).flatMap((who) =>
    Object.entries(notice).map(([part, field]) => [who + part, field]),
  ),
) as Record<NoticeName, Field>;

const injury = {
  kind: 'choice',
  required: true,
  radios: true,
  options: ['None', 'Low', 'Moderate', 'Severe'],
} as const;

export const incidentForm = defineForm({
  kind: 'incidents',
  version: 1,
  dateField: 'incidentDate',
  fields: {
    childId,
    incidentDate: { kind: 'date', label: 'Date of the incident', required: true, past: true },
    incidentTime: { kind: 'time', label: 'Time of the incident', required: true },
    discoveryDate: { kind: 'date', label: 'Date you found out', required: true, past: true },
    discoveryTime: { kind: 'time', label: 'Time you found out', required: true },
    description: { ...narrative('What happened?'), required: true },
    actionTaken: { ...narrative('What did you do right away?'), required: true },
    adultsInvolved: {
      kind: 'text',
      label: 'Adults involved',
      required: true,
      max: 1000,
      hint: 'If there were none, write None.',
    },
    childInjury: { ...injury, label: 'Injury to the child' },
    adultInjury: { ...injury, label: 'Injury to a parent or staff' },
    homeVisit: { kind: 'boolean', label: 'It happened during a home visit or pass' },
    types: { kind: 'lookups', label: 'Type of incident', list: 'incidentTypes' },
    photoIds,
    placingAgency: {
      kind: 'lookup',
      label: 'Placing agency',
      required: true,
      radios: true,
      list: 'placingAgencies',
    },
    otherAgency: {
      kind: 'text',
      label: 'Which agency?',
      when: { field: 'placingAgency', is: 'Other' },
    },
    office: { kind: 'text', label: 'Agency office', required: true },
    fosterParent: { kind: 'text', label: 'Name of foster parent', required: true, max: 400 },
    memberId,
    ...noticeFields,
  },
  parts: [
    { names: ['childId', 'incidentDate', 'incidentTime', 'discoveryDate', 'discoveryTime'] },
    {
      title: 'The incident',
      names: [
        'description',
        'actionTaken',
        'adultsInvolved',
        'childInjury',
        'adultInjury',
        'homeVisit',
        'types',
        'photoIds',
      ],
    },
    {
      title: 'The placement',
      names: ['placingAgency', 'otherAgency', 'office', 'fosterParent', 'memberId'],
    },
    ...Object.entries(notified).map(([who, title]) => ({
      title,
      ...(who === 'protection' && { titleIn: { KS: 'Told: Protection Reporting Center' } }),
      names: namesOf(who),
      folded: true,
    })),
  ],
  check: (values) => [
    ...needs(values['placingAgency'] === 'Other' && !values['otherAgency'], 'otherAgency'),
    ...afterIncident.flatMap((event) => {
      const date = values[`${event}Date`];
      const early = date && String(date) < String(values['incidentDate']);
      return needs(early, `${event}Date`, 'This cannot be before the incident');
    }),
  ],
});
