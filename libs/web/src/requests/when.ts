import { dateFormat } from '../language/format';
import { t } from '../language/translate';

/** As briefly as will do: "Today, 7:42 PM", then "Dec 14, 7:42 PM", and in another year with that. */
export function whenSent(instant: string): string {
  const [sent, now] = [new Date(instant), new Date()];
  const time = dateFormat({ timeStyle: 'short' }).format(sent);
  if (sent.toDateString() === now.toDateString()) return `${t('Today')}, ${time}`;
  const year = sent.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  return `${dateFormat({ year, month: 'short', day: 'numeric' }).format(sent)}, ${time}`;
}
