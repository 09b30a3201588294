import type { RespiteRequest } from './schemas';

type Days = Pick<RespiteRequest, 'beginDate' | 'endDate'>;

export const isSameDays = (a: Days | undefined, b: Days) =>
  a?.beginDate === b.beginDate && a.endDate === b.endDate;

/** From the first day of a child's stays to their last. */
export function bookedDays({ stays }: RespiteRequest['children'][number]): Days | undefined {
  const [first, last] = [stays[0], stays.at(-1)];
  return first && last && { beginDate: first.beginDate, endDate: last.endDate };
}

/** The days that a request stands for now: those that all its children are booked for in full, or else those asked. */
export function presentDays({ beginDate, endDate, children }: RespiteRequest): Days {
  const present = children.filter(({ left }) => !left);
  const booked = present[0] && bookedDays(present[0]);
  return booked && present.every((child) => !child.rest && isSameDays(bookedDays(child), booked))
    ? booked
    : { beginDate, endDate };
}
