// A deadline is typed on the worker's own clock, and sent as an instant.
import { dateIn, timeIn, type Fields, type ValuesOf } from '@hearth/contracts';

export const deadlineFields = {
  deadline: { kind: 'date', label: 'Answer by (day)', required: true },
  deadlineTime: { kind: 'time', label: 'Answer by (time)', required: true },
} as const satisfies Fields;

export const asTyped = (at: Date) => ({
  deadline: dateIn(undefined, at),
  deadlineTime: timeIn(undefined, at),
});

export const asInstant = ({ deadline, deadlineTime }: ValuesOf<typeof deadlineFields>) =>
  new Date(`${deadline}T${deadlineTime}`).toISOString();

const HOUR = 3_600_000;
const QUARTER = HOUR / 4;

/** An hour for a bed that is needed today, and otherwise a day. */
export const usualDeadline = (beginDate: string, today: string) =>
  asTyped(
    new Date(Math.ceil(Date.now() / QUARTER) * QUARTER + (beginDate > today ? 24 : 1) * HOUR),
  );
