/** Each kind of appointment, with what a daily log calls it or, for contact with the child's family, its fields there. */
export const kindsInLog = {
  'Family visit': { contact: 'otherContact' },
  "Visit at the family's home": { contact: 'homeVisit' },
  'Family call': { contact: 'phoneCall' },
  Doctor: { tick: 'Medical' },
  Physical: { tick: 'Medical' },
  Dentist: { tick: 'Dentist' },
  'Dental checkup': { tick: 'Dentist' },
  'Eye doctor': { tick: 'Vision' },
  Therapy: { tick: 'Other' },
  Psychiatrist: { tick: 'Psychiatric' },
  'School meeting': { tick: 'School' },
  'Case plan meeting': { tick: 'Case plan' },
  'Other appointment': { tick: 'Other' },
} as const;

export type AppointmentKind = keyof typeof kindsInLog;
export const appointmentKinds = Object.keys(kindsInLog) as AppointmentKind[];

/** The kinds that come due by a state's rule. */
export const checkKinds = ['Physical', 'Dental checkup'] as const satisfies AppointmentKind[];

/** Without one, it is planned. */
export const attendances = ['Attended', 'Missed', 'Canceled'] as const;
export type Attendance = (typeof attendances)[number];

/** What people type about an appointment. Each is for the home that it was written in. */
export const wordNames = ['who', 'place', 'driver', 'notes', 'outcome'] as const;
export type WordName = (typeof wordNames)[number];

/** Those that a home needs to keep an appointment. */
export const neededNames = ['who', 'place', 'notes'] as const satisfies WordName[];
