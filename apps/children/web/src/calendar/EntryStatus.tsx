import type { CalendarEntry } from '@hearth/children-contract';
import { Status, t } from '@hearth/web';
import { attendanceTones, attendanceWords } from './words';

export function EntryStatus({ entry, today }: { entry: CalendarEntry; today: string }) {
  const { removed, attendance, date, changeable, series } = entry;
  if (removed) return <Status tone="past">{t('Removed', { context: 'state' })}</Status>;
  if (attendance)
    return <Status tone={attendanceTones[attendance]}>{attendanceWords(attendance)}</Status>;
  if (changeable && date < today) return <Status tone="waiting">{t('Did it take place?')}</Status>;
  return series?.until === date && <Status tone="neutral">{t('Last of the series')}</Status>;
}
