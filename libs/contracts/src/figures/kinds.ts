import type { DeskName } from '../common/services';

/** How a figure comes from its rows' amounts: their sum, their mean in percent, their sum for each 1,000 of the base, or their median. */
export type FigureUnit = 'count' | 'share' | 'rate' | 'hours' | 'days';

export interface FigureKind {
  label: string;
  /** Its definition. */
  hint: string;
  unit: FigureUnit;
  /** The service that answers for it. */
  desk: DeskName;
  /** It is known for today alone. */
  onlyNow?: boolean;
}

const kinds = {
  'visits-on-time': {
    label: 'Visits on time',
    hint: 'Of the visits that the state’s rule asks for, to homes and to children, the share that were made in time. A child must be seen alone if the rule says so.',
    unit: 'share',
    desk: 'forms',
  },
  'checks-lapsed': {
    label: 'Checks lapsed now',
    hint: 'Items on the licensing checklists of open homes that are past their expiry date today.',
    unit: 'count',
    desk: 'provider-records',
    onlyNow: true,
  },
  'checks-run-out': {
    label: 'Checks that ran out',
    hint: 'Checks and waivers whose last day passed in the month with no newer one to follow it, even if one came later. Training is not counted.',
    unit: 'count',
    desk: 'provider-records',
  },
  'open-beds': {
    label: 'Open beds',
    hint: 'The capacity of the licenses in force, less the children placed, on the last day of the month or today. Respite, a family’s wishes and the state’s limits are not weighed.',
    unit: 'count',
    desk: 'provider-records',
  },
  'children-waiting': {
    label: 'Children waiting',
    hint: 'Children in care with no placement, on the last day of the month or today. They belong to no team or worker, and their county is their own.',
    unit: 'count',
    desk: 'children',
  },
  moves: {
    label: 'Moves for each 1,000 days in care',
    hint: 'Placements that ended in the month and were followed by another within 30 days, for each 1,000 days that children were placed. Respite and going home to a parent are no moves. A move counts for the home that was left.',
    unit: 'rate',
    desk: 'children',
  },
  incidents: {
    label: 'Incidents',
    hint: 'Incident reports that were sent in the month, whenever the incident took place.',
    unit: 'count',
    desk: 'forms',
  },
  'time-to-review': {
    label: 'Time to review an incident',
    hint: 'The median time from sending an incident report to its first review, for the reports sent in the month. Nights and weekends count.',
    unit: 'hours',
    desk: 'forms',
  },
  'time-to-reply': {
    label: 'Time to reply',
    hint: 'The median time from a family’s first unanswered message to the reply, for the messages sent in the month. Nights and weekends count. Requests, and messages that needed no answer, do not.',
    unit: 'hours',
    desk: 'provider-records',
  },
  'days-to-license': {
    label: 'Days from inquiry to license',
    hint: 'The median days from the inquiry, or else from the application, to its approval in the month. Renewals are not counted.',
    unit: 'days',
    desk: 'provider-records',
  },
  'days-to-pay': {
    label: 'Days to pay mileage',
    hint: 'The median days from first sending a claim to its payment in the month.',
    unit: 'days',
    desk: 'forms',
  },
  'homes-opened': {
    label: 'Homes opened',
    hint: 'Homes whose first license, or first child if that came sooner, began in the month.',
    unit: 'count',
    desk: 'provider-records',
  },
  'homes-closed': {
    label: 'Homes closed',
    hint: 'Homes that had opened, and whose end date is in the month.',
    unit: 'count',
    desk: 'provider-records',
  },
} as const satisfies Record<string, FigureKind>;

export type FigureName = keyof typeof kinds;
export const figureKinds: Record<FigureName, FigureKind> = kinds;
export const figureNames = Object.keys(kinds) as FigureName[];

export const figureSplits = ['month', 'team', 'worker', 'county'] as const;
export type FigureSplit = (typeof figureSplits)[number];

/** Stands for no team, no worker or no county, in a filter and as a group's key. */
export const NO_GROUP = 'none';
