import type { ChildCalendar, Meeting } from '@hearth/children-contract';
import { Notice, t } from '@hearth/web';
import { barredWarnings } from './words';

interface BarredProps {
  meeting: Meeting;
  calendar: ChildCalendar;
  /** The siblings who go too. */
  childIds: string[];
}

/** Only a warning, since two people may have one name. */
export function BarredNotice({ meeting, calendar, childIds }: BarredProps) {
  const going = calendar.siblings.filter(({ id }) => childIds.includes(id));
  const warnings = barredWarnings(meeting, [calendar, ...going]);
  return (
    warnings.length > 0 && (
      <Notice tone="overdue">
        {warnings.join(' ')} {t('If this is that person, talk to the case manager first.')}
      </Notice>
    )
  );
}
