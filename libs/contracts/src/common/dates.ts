import { localeOf, type Language } from '../language/languages';

/** The calendar date, as YYYY-MM-DD, that a place is on at an instant. Without a zone, this device. */
export function dateIn(timeZone: string | undefined, at = new Date()): string {
  // Not through a locale that writes it so: whether en-CA does depends on the browser's version.
  return at
    .toLocaleDateString('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' })
    .replace(/(\d+)\/(\d+)\/(\d+)/, '$3-$1-$2');
}

/** Both ends count, so the day of a move is both homes'. */
export const coversDay = (
  { beginDate, endDate }: { beginDate: string; endDate: string | null },
  day: string,
) => beginDate <= day && day <= (endDate ?? day);

/** Each is made at its first use, since that is slow on a phone. */
function inEachLanguage(options: Intl.DateTimeFormatOptions) {
  const made: Partial<Record<Language, Intl.DateTimeFormat>> = {};
  return (language: Language) =>
    (made[language] ??= new Intl.DateTimeFormat(localeOf(language), {
      ...options,
      timeZone: 'UTC',
    }));
}
const days = inEachLanguage({ dateStyle: 'medium' });
const weekdays = inEachLanguage({ weekday: 'long', month: 'short', day: 'numeric' });
const months = inEachLanguage({ month: 'long', year: 'numeric' });
const times = inEachLanguage({ timeStyle: 'short' });

/** A calendar date as "Dec 14, 2026" or "14 dic 2026", the same in every time zone. */
export const formatDay = (date: string, language: Language = 'en') =>
  days(language).format(new Date(date));

/** A day that is near, as "Thursday, Dec 17". */
export const formatWeekday = (date: string, language: Language) =>
  weekdays(language).format(new Date(date));

/** A date's month, as "December 2026". */
export const formatMonth = (date: string, language: Language) =>
  months(language).format(new Date(date));

/** HH:MM as "3:30 PM". */
export const formatTime = (time: string, language: Language = 'en') =>
  times(language)
    .format(new Date(`2000-01-01T${time}Z`))
    .replace(/\s/, ' ');
