import type { Topic } from '../sections/section';

/** The forms that never change once they are completed. */
export type FiledKind = 'incidents' | 'assessments' | 'daily-logs';
export type FormKindName = FiledKind | 'mileage';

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
  paths: Record<'new' | 'edit' | 'print', string>;
}

export const formKinds: Record<FormKindName, FormKind> = {
  incidents: {
    service: 'forms',
    name: 'incidents',
    title: 'Incident reports',
    noun: 'incident report',
    heading: 'Critical or unusual incident',
    letter: 'I',
    photos: true,
    completed: 'Completed',
    path: '/criticalunusualincident',
    paths: {
      new: '/form/criticalunusualincidentform',
      edit: '/form/criticalunusualincidentform',
      print: '/print/criticalunusualform',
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
    completed: 'Signed and completed',
    path: '/immidiateassesment',
    paths: {
      new: '/form/immidiateassesmentform',
      edit: '/form/ImmidiateAssesmentEdit',
      print: '/print/immidiateassesmentform',
    },
  },
  mileage: {
    service: 'forms',
    name: 'mileage',
    title: 'Mileage',
    noun: 'mileage claim',
    heading: 'Mileage claim',
    letter: 'M',
    completed: 'Submitted',
    path: '/reimbursmenthistory?tab=mileage',
    paths: {
      new: '/forms/milagereimbursment',
      edit: '/forms/milagereimbursment',
      print: '/print/mileageformview',
    },
  },
  'daily-logs': {
    service: 'forms',
    name: 'daily-logs',
    title: 'Daily logs',
    noun: 'daily log',
    heading: 'Log of daily events',
    letter: 'L',
    completed: 'Completed',
    path: '/lodes',
    paths: {
      new: '/form/logofdailyevents',
      edit: '/form/logofdailyevents-edit',
      print: '/print/lodesform',
    },
  },
};

export const formTopics = Object.values(formKinds);
