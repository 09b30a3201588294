// A form that an agency has built, as data.

/** `es` is empty where nobody has given the Spanish. */
export interface Wording {
  en: string;
  es: string;
}

/** What a question, an option and a section are known by in every version. Answers are stored under it. */
export const KEY = /^q[a-z0-9]{1,20}$/;

export const MAX_QUESTIONS = 200;

/** The options of a `yesNo` question, by their keys. */
export const yesNo = { qyes: 'Yes', qno: 'No' } as const;

export const questionKinds = [
  'text',
  'longText',
  'yesNo',
  'tick',
  'choice',
  'choices',
  'date',
  'time',
  'number',
  'money',
  'phone',
  'email',
  'photos',
  'files',
  'rows',
  'signature',
] as const;
export type QuestionKind = (typeof questionKinds)[number];

/** What a question can start with: its label, its kind of question, and whom the form must be about. */
export const prefills = {
  today: { label: "Today's date", kind: 'date' },
  author: { label: 'Name of the person filling it in', kind: 'text' },
  homeName: { label: "Home's name", kind: 'text' },
  homeNumber: { label: 'Provider number', kind: 'text' },
  homePhone: { label: "Home's phone", kind: 'phone' },
  homeEmail: { label: "Home's email", kind: 'email' },
  county: { label: "Home's county", kind: 'text' },
  caregivers: { label: "Caregivers' names", kind: 'text' },
  // Only a form about the home is sealed with every child in it.
  childNames: { label: 'Names of the children placed here', kind: 'text', about: 'home' },
  worker: { label: "Worker's name", kind: 'text' },
  childName: { label: "Child's name", kind: 'text', about: 'child' },
  birthDate: { label: "Child's date of birth", kind: 'date', about: 'child' },
  placementDate: { label: 'Date of placement', kind: 'date', about: 'child' },
  memberName: { label: "Member's name", kind: 'text', about: 'member' },
} as const satisfies Record<string, { label: string; kind: QuestionKind; about?: Subject }>;
export type Prefill = keyof typeof prefills;

/**
 * Holds while that question is shown and has one of these options or, if it is a `tick`, is ticked.
 * A column's condition is on a column of the same row.
 */
export interface Condition {
  question: string;
  options: string[];
}

export interface Question {
  key: string;
  kind: QuestionKind;
  /** Of a signature, what the signer declares. */
  label: Wording;
  help?: Wording;
  required?: boolean;
  when?: Condition;
  prefill?: Prefill;
  /** Of `choice` and `choices`. */
  options?: { key: string; label: Wording }[];
  /** Of a `number`. */
  min?: number;
  max?: number;
  decimals?: number;
  /** Of a `date`: it cannot lie in the future. */
  past?: boolean;
  /** Of a `date`: the form is about this day, and counts for its month. At most one, required, always shown, and in the first turn. */
  dates?: boolean;
  /** Of `rows`: what one row is called, and its questions, none of which is `rows`, `files` or a `signature`. */
  noun?: Wording;
  columns?: Question[];
}

export interface FormSection {
  key: string;
  title: Wording;
  help?: Wording;
  when?: Condition;
  /** In a form that both fill in, staff answer this once the family has sent the rest. */
  staff?: boolean;
  questions: Question[];
}

export const subjects = ['child', 'home', 'member'] as const;
export type Subject = (typeof subjects)[number];

export const fillers = ['family', 'staff', 'both'] as const;

export interface Definition {
  title: Wording;
  /** A sentence for the forms index. */
  purpose: Wording;
  /** These two never change once a version is published. */
  about: Subject;
  filledBy: (typeof fillers)[number];
  /** Staff close it or return it. One that both fill in always waits for staff. */
  review: boolean;
  /** The family can read what staff fill in alone. */
  shared: boolean;
  /** The homes that it is offered to. None ticked means all. */
  states: string[];
  homeTypeIds: string[];
  /** It is offered only to a home that it is assigned to, or whose licensing checklist asks for it. */
  onlyIfAsked?: boolean;
  sections: FormSection[];
}
