const LOCALE = 'en-US';
const days = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });
const moments = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });

/** A calendar date as "Dec 14, 2026", the same in every time zone. */
export const formatDay = (date: string) => days.format(new Date(date));

/** An instant, on the reader's own clock. */
export const formatMoment = (instant: string) => moments.format(new Date(instant));
