import { childPaths } from '../paths';

/** The screens of a child's record, the most needed first. */
export const childTabs = [
  { title: 'Details', path: childPaths.details },
  { title: 'Allergies', path: childPaths.allergies },
  { title: 'Medication', path: childPaths.medications },
  { title: 'Calendar', path: childPaths.calendar },
  { title: 'Conditions', path: childPaths.conditions },
  { title: 'Permitted and barred contacts', path: childPaths.contacts },
  { title: 'Case team', path: childPaths.caseTeam },
  { title: 'Court dates', path: childPaths.courtDates },
  { title: 'Documents', path: childPaths.documents },
  { title: 'Photos', path: childPaths.photos },
  { title: 'Strengths', path: childPaths.strengths },
  { title: 'Preventative measures', path: childPaths.preventativeMeasures },
  { title: 'Daycare', path: childPaths.daycare },
  { title: 'Immediate assessments', path: childPaths.assessments },
  { title: 'Respites used', path: childPaths.respites },
  { title: 'Placement history', path: childPaths.placementHistory },
  { title: 'Placement referrals', path: childPaths.referrals },
  { title: 'Flowchart', path: childPaths.flowchart },
  { title: 'Changes since last sign-in', path: childPaths.changes },
  { title: 'Who has opened this record', path: childPaths.readings },
] as const;
