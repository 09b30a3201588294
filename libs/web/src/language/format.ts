import { formatDay as dayIn, formatTime as timeIn, localeOf } from '@hearth/contracts';
import { domainAnswers } from '../domains/answers';
import { language } from './translate';

export const formatDay = (date: string) => dayIn(date, language());
export const formatTime = (time: string) => timeIn(time, language());

/** For dates in any other form, in the reader's language. */
export const dateFormat = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(localeOf(language()), { timeZone: domainAnswers.timeZone, ...options });

/** An instant, on the reader's own clock. */
export const formatMoment = (instant: string) =>
  new Date(instant).toLocaleString(localeOf(language()), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
