import { capitalized, localeOf, type FigureSplit, type FigureUnit } from '@hearth/contracts';
import { dateFormat, language, t } from '@hearth/web';

const HOURS_AS_DAYS = 72;

const number = (value: number) =>
  value.toLocaleString(localeOf(language()), { maximumFractionDigits: 1 });

export function valueText(unit: FigureUnit, value: number | null) {
  if (value === null) return t('Nothing to measure');
  if (unit === 'share') return `${number(value)}%`;
  if (unit === 'hours' && value < 1) return t('{{number}} min', { number: Math.round(value * 60) });
  if (unit === 'hours' && value < HOURS_AS_DAYS)
    return t('{{number}} h', { number: number(value) });
  if (unit === 'count' || unit === 'rate') return number(value);
  const days = number(unit === 'hours' ? value / 24 : value);
  return days === '1' ? t('1 day') : t('{{number}} days', { number: days });
}

export const monthName = (
  month: string,
  options: Intl.DateTimeFormatOptions = { year: 'numeric' },
) =>
  capitalized(dateFormat({ month: 'long', timeZone: 'UTC', ...options }).format(new Date(month)));

export const monthInSentence = (month: string) =>
  dateFormat({ month: 'long', year: 'numeric', timeZone: 'UTC' }).format(new Date(month));

export const splitNames = () => ({
  month: t('Month'),
  team: t('Team'),
  worker: t('Worker'),
  county: t('County'),
});

export const noGroup = (by: Exclude<FigureSplit, 'month'>) =>
  ({ team: t('No team'), worker: t('No worker'), county: t('No county') })[by];

export const groupName = (by: FigureSplit, { id, name }: { id: string; name: string | null }) =>
  by === 'month' ? monthName(id) : (name ?? noGroup(by));
