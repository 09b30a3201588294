// Arithmetic on calendar dates, which are YYYY-MM-DD.
import { add } from 'date-fns/add';
import { differenceInMonths } from 'date-fns/differenceInMonths';
import { differenceInYears } from 'date-fns/differenceInYears';
import { formatISO } from 'date-fns/formatISO';

/** Noon, which no time zone skips. */
const on = (date: string) => new Date(`${date}T12:00`);

const plus = (date: string, span: Parameters<typeof add>[1]) =>
  formatISO(add(on(date), span), { representation: 'date' });

export const addDays = (date: string, days: number) => plus(date, { days });

export const addMonths = (date: string, months: number) => plus(date, { months });

/** Someone born on February 29 turns older on March 1 in a common year. */
export const ageOn = (birthDate: string, today: string) =>
  differenceInYears(on(today), on(birthDate));

export const monthsOld = (birthDate: string, today: string) =>
  differenceInMonths(on(today), on(birthDate));
