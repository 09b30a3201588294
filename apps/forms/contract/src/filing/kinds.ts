import type { Topic } from '@hearth/contracts';
import { formPaths } from '../paths';

/** The forms that never change once they are completed. */
export type FiledKind = 'incidents' | 'assessments' | 'daily-logs' | 'custom-forms';
export const visitKinds = ['visits', 'case-notes'] as const;
export type VisitKind = (typeof visitKinds)[number];
export type FormKindName = FiledKind | VisitKind | 'mileage';

/** A kind of form by its words and screens. `path` is its list. The spellings are the old portal's. */
export interface FormKind extends Topic {
  name: FormKindName;
  /** One form's heading. */
  heading: string;
  /** What its reference numbers start with. */
  letter: string;
  completed: string;
  /** It and its addenda may hold photos. */
  photos?: boolean;
  /** There is a PDF of it to fill in by hand. */
  blank?: boolean;
  /** Staff have so many hours to review it, or what is added to it. One that cannot be sent is phoned in. */
  reviewHours?: number;
  /** How the work queue tells of one that is flagged, where its flag has the form's date in it. */
  flagged?: string;
  /** The field whose entries sum a form up in a list. */
  summary?: string;
  /** It is corrected by sending it again, and takes no addenda. */
  revisable?: boolean;
  /** Only staff fill it in, and no family sees its drafts or sends a request about it. */
  ofStaff?: boolean;
  paths: Record<'new' | 'edit' | 'print', string>;
}

/** Where a review stands. Only a form that the agency built can be returned, and then replaced. */
export const standings = {
  waiting: 'With the worker',
  done: 'Reviewed',
  returned: 'Returned',
  replaced: 'Replaced',
} as const;
export type Standing = keyof typeof standings;

/** Why a form that was sent for a licensing checklist does not stand there. */
export const fates = {
  returned: 'Returned',
  replaced: 'Replaced',
  'taken-back': 'Taken back',
  withdrawn: 'Application withdrawn',
} as const;

export const REVIEW_HOURS = 24;

export const formKinds: Record<FormKindName, FormKind> = {
  incidents: {
    service: 'forms',
    name: 'incidents',
    title: 'Incident reports',
    noun: 'incident report',
    heading: 'Critical or unusual incident',
    letter: 'I',
    summary: 'types',
    reviewHours: REVIEW_HOURS,
    flagged: '{{name}}. The child was not placed in this home on {{date, day}}.',
    photos: true,
    blank: true,
    completed: 'Completed',
    path: formPaths.incidents,
    paths: {
      new: formPaths.newIncident,
      edit: formPaths.newIncident,
      print: formPaths.incidentView,
    },
  },
  assessments: {
    service: 'forms',
    name: 'assessments',
    title: 'Immediate assessments',
    noun: 'assessment',
    heading: 'Immediate assessment',
    letter: 'A',
    photos: true,
    blank: true,
    completed: 'Signed and completed',
    path: formPaths.assessments,
    paths: {
      new: formPaths.newAssessment,
      edit: formPaths.editAssessment,
      print: formPaths.assessmentView,
    },
  },
  mileage: {
    service: 'forms',
    name: 'mileage',
    title: 'Mileage',
    noun: 'mileage claim',
    heading: 'Mileage claim',
    letter: 'M',
    revisable: true,
    completed: 'Submitted',
    path: `${formPaths.payments}?tab=mileage`,
    paths: {
      new: formPaths.newClaim,
      edit: formPaths.newClaim,
      print: formPaths.claim,
    },
  },
  'daily-logs': {
    service: 'forms',
    name: 'daily-logs',
    title: 'Daily logs',
    noun: 'daily log',
    heading: 'Log of daily events',
    letter: 'L',
    summary: 'appointments',
    completed: 'Completed',
    path: formPaths.logs,
    paths: {
      new: formPaths.newLog,
      edit: formPaths.editLog,
      print: formPaths.logView,
    },
  },
  'custom-forms': {
    service: 'forms',
    name: 'custom-forms',
    title: 'Other forms',
    noun: 'form',
    heading: 'Form',
    letter: 'F',
    photos: true,
    completed: 'Completed',
    path: formPaths.customForms,
    paths: {
      new: formPaths.newCustom,
      edit: formPaths.newCustom,
      print: formPaths.customView,
    },
  },
  visits: {
    service: 'forms',
    name: 'visits',
    title: 'Visits and notes',
    noun: 'visit',
    heading: 'Visit',
    letter: 'V',
    ofStaff: true,
    completed: 'Submitted',
    path: formPaths.visits,
    paths: { new: formPaths.recordVisit, edit: formPaths.recordVisit, print: formPaths.viewVisit },
  },
  'case-notes': {
    service: 'forms',
    name: 'case-notes',
    title: 'Visits and notes',
    noun: 'note',
    heading: 'Note',
    letter: 'N',
    ofStaff: true,
    completed: 'Submitted',
    path: formPaths.visits,
    paths: { new: formPaths.addNote, edit: formPaths.addNote, print: formPaths.viewVisit },
  },
};

export const formTopics = Object.values(formKinds).filter(({ ofStaff }) => !ofStaff);
