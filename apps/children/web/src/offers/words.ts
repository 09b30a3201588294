import { answerLabels, type HomeOffer } from '@hearth/children-contract';
import { timeIn } from '@hearth/contracts';
import { formatDay, formatMoment, formatTime, t, term } from '@hearth/web';

/** How often an open offer's screen asks what has happened, in milliseconds. */
export const WATCH = 5000;

export const dayAndTime = (date: string, time: string | null) =>
  time ? t('{{date, day}} at {{time, time}}', { date, time }) : formatDay(date);

export function dueMoment(deadline: string) {
  const at = new Date(deadline);
  return at.toDateString() === new Date().toDateString()
    ? t('today at {{time, time}}', { time: timeIn(undefined, at) })
    : formatMoment(deadline);
}

export const aboutThen = (date: string, time: string | null, today?: string) =>
  [
    date === today ? t('Today') : formatDay(date),
    time && t('about {{time}}', { time: formatTime(time) }),
  ]
    .filter(Boolean)
    .join(', ');

export function ageAndGender({ age, gender }: { age: number; gender: string | null }) {
  const who = gender === 'Female' ? t('Girl') : gender === 'Male' ? t('Boy') : t('Child');
  return `${who}, ${age > 0 ? age : t('under 1')}`;
}

export const answerInWords = ({
  answer,
  reason,
}: Pick<HomeOffer['log'][number], 'answer' | 'reason'>) =>
  [answer ? t(answerLabels[answer]) : t('No answer'), reason && term(reason)]
    .filter(Boolean)
    .join(': ');
