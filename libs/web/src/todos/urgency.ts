import type { Todo } from '@hearth/contracts';
import { t } from '../language/translate';
import type { Tone } from '../theme/tones';

const LONG_WAIT_DAYS = 3;
const OVERDUE_WAIT_DAYS = 7;
const SOON_DAYS = 14;

function countdown(milliseconds: number): string {
  const minutes = Math.floor(Math.abs(milliseconds) / 60_000);
  const span =
    minutes < 120
      ? t('{{minutes}} min', { minutes })
      : t('{{hours}} hours', { hours: Math.floor(minutes / 60) });
  return milliseconds < 0 ? t('Overdue by {{span}}', { span }) : t('{{span}} left', { span });
}

/** How a to-do's clock reads, and how loudly. */
export function urgency({ clock, days, at, urgent }: Todo): { text: string; tone: Tone } {
  if (clock === 'hours') return { text: countdown(Date.parse(at) - Date.now()), tone: 'overdue' };
  if (urgent) return { text: t('Urgent'), tone: 'overdue' };
  const span = Math.abs(days) === 1 ? t('1 day') : t('{{days}} days', { days: Math.abs(days) });
  if (clock === 'waiting') {
    const late = days >= OVERDUE_WAIT_DAYS ? 'overdue' : 'waiting';
    return {
      text: days === 0 ? t('Today') : t('Waiting {{span}}', { span }),
      tone: days >= LONG_WAIT_DAYS ? late : 'neutral',
    };
  }
  if (days < 0) return { text: t('Overdue by {{span}}', { span }), tone: 'overdue' };
  if (days === 0) return { text: t('Due today'), tone: 'overdue' };
  return { text: t('Due in {{span}}', { span }), tone: days <= SOON_DAYS ? 'waiting' : 'neutral' };
}
