import { formatDay as dayIn, formatTime as timeIn, localeOf } from '@hearth/contracts';
import { language } from './translate';

export const formatDay = (date: string) => dayIn(date, language());
export const formatTime = (time: string) => timeIn(time, language());

/** For dates in any other form, in the reader's language. */
export const dateFormat = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(localeOf(language()), options);

/** An instant, on the reader's own clock. */
export const formatMoment = (instant: string) =>
  new Date(instant).toLocaleString(localeOf(language()), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

/** A text that the server has written for a PDF, with its dates in the reader's language. */
export const withDatesRead = (text: string) =>
  text.replace(/\b[A-Z][a-z]{2} \d\d?, \d{4}\b/g, (written) => {
    const date = new Date(`${written} UTC`).toJSON()?.slice(0, 10);
    return date && dayIn(date) === written ? formatDay(date) : written;
  });
