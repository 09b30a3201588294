import { takenOf, waitUntil, type Dose, type Order } from '@hearth/children-contract';
import { clockAt, dateIn } from '@hearth/contracts';
import { formatTime, t, term } from '@hearth/web';
import type { KnownChild } from './use-doses';

/** "8:00 PM", with its day unless that is `day`. */
export const whenOf = ({ date, time }: { date: string; time: string }, day: string) =>
  date === day ? formatTime(time) : t('{{date, weekday}}, {{time, time}}', { date, time });

/** "Grace gave it at 7:42 PM" */
export function entryWords(dose: Dose, day: string) {
  const [when, name] = [whenOf(dose, day), dose.by?.split(' ')[0]];
  if (dose.outcome !== 'Given')
    return [`${term(dose.outcome)}, ${when}`, dose.reason].filter(Boolean).join(': ');
  if (dose.date !== day)
    return name
      ? t('{{name}} gave it on {{when}}', { name, when })
      : t('Given on {{when}}', { when });
  return name
    ? t('{{name}} gave it at {{when}}', { name, when })
    : t('Given at {{when}}', { when });
}

/** What to know before an as-needed dose that would be past its order's limits. */
export function limitWords(child: KnownChild, order: Order, at: number) {
  const day = dateIn(child.timeZone, new Date(at));
  const until = order.asNeeded && waitUntil(order, takenOf(child, order, day), at);
  if (!until) return undefined;

  const when = whenOf(clockAt(child.timeZone, new Date(until)), day);
  return t('By its order, the next dose is not before {{when}}.', { when });
}
