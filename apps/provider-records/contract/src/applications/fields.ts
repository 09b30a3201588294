import { must, type Fields } from '@hearth/contracts';
import { reasonFields } from '../checks/fields';
import { licenses } from '../licenses/sections';

/** A renewal opens, and a family is asked to renew, so many days before a license ends. */
export const RENEWAL_DAYS = 90;

export const applicationStates = {
  open: 'Under way',
  recommended: 'Recommended',
  'on-hold': 'On hold',
  approved: 'Approved',
  denied: 'Denied',
  withdrawn: 'Withdrawn',
  closed: 'Closed',
} as const;
export type ApplicationState = keyof typeof applicationStates;

export const underWay = ['open', 'recommended', 'on-hold'] as const;

export const isUnderWay = ({ status }: { status: ApplicationState }) =>
  underWay.some((one) => one === status);

/** The states from which each can be reached with a reason. To recommend and to approve take more. */
export const reachedFrom = {
  open: ['recommended', 'on-hold', 'approved', 'denied', 'withdrawn', 'closed'],
  'on-hold': ['open', 'recommended'],
  denied: underWay,
  withdrawn: underWay,
  closed: underWay,
} as const satisfies Partial<Record<ApplicationState, readonly ApplicationState[]>>;
export type Move = keyof typeof reachedFrom;

/** A decision, and the taking back of one, are a supervisor's. */
export const needsSupervisor = (from: ApplicationState, to: Move) =>
  to === 'denied' || from === 'denied' || from === 'approved';

export const moveFields = {
  reason: { ...reasonFields.reason, hint: 'The family never sees this.' },
  message: { kind: 'text', label: 'What to tell the family', multiline: true, max: 1000 },
} as const satisfies Fields;

const { type, status, number, capacity, beginDate, endDate } = licenses.fields;

/** The license that a worker recommends, and that a supervisor approves. */
export const termsFields = {
  type,
  status: { ...status, options: ['Active', 'Provisional'], radios: true },
  number,
  capacity: must(capacity),
  beginDate: { ...must(beginDate), daysAhead: 366 },
  endDate: { ...must(endDate), daysAhead: 3660 },
  note: {
    kind: 'text',
    label: 'Notes',
    multiline: true,
    max: 4000,
    hint: 'The family never sees these.',
  },
} as const satisfies Fields;
