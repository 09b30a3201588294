import { Notice, t } from '@hearth/web';
import { useHomeRow } from './HomeActions';

export function ClosingNotice() {
  const row = useHomeRow().data;
  const date = row?.['endDate'];
  if (typeof date !== 'string') return null;
  return (
    <Notice tone="waiting">
      {row?.ended ? t('This home is closed.') : t('This home closes on {{date, day}}.', { date })}
    </Notice>
  );
}
