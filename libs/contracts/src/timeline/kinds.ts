/** Each kind of entry in a timeline, by its name in the filter. */
export const timelineKinds = {
  placements: 'Placements',
  visits: 'Visits',
  notes: 'Notes',
  forms: 'Forms',
  messages: 'Messages',
  medication: 'Medication',
  payments: 'Payments',
  training: 'Training',
  licensing: 'Licensing',
  changes: 'Changes to records',
} as const;

export type TimelineKind = keyof typeof timelineKinds;
export const timelineKindNames = Object.keys(timelineKinds) as TimelineKind[];
