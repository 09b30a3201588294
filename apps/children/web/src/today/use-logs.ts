import { isHereOn } from '@hearth/children-contract';
import { addDays, dateIn, timeIn } from '@hearth/contracts';
import { wasInHome, type FormContext } from '@hearth/forms-contract';
import { t, useCaller, useHomeId, useRead, useWaiting } from '@hearth/web';
import { useHomeDoses } from '../medications/use-doses';

const NIGHT_ENDS = '04:00';

/** After midnight, it is still the evening of the day before. */
export function logDay(timeZone: string, now: number) {
  const today = dateIn(timeZone, new Date(now));
  return timeIn(timeZone, new Date(now)) < NIGHT_ENDS ? addDays(today, -1) : today;
}

export const useFormContext = () =>
  useRead('/api/forms/providers/{providerId}/context', { path: { providerId: useHomeId() } });

export type LoggedChild = ReturnType<ReturnType<typeof useLogs>>[number];

/** Returns the way to list the children who were at home on a day, each with word of its log if it has one. */
export function useLogs() {
  const waiting = useWaiting(useCaller().id, 'daily-logs');
  const charts = useHomeDoses().data?.children ?? [];
  return ({ children }: FormContext, date: string) =>
    children
      .filter((child) => child.current && wasInHome(child, date))
      .map((child) => ({ child, chart: charts.find(({ id }) => id === child.id) }))
      .filter(({ chart }) => !chart || isHereOn(chart, date))
      .map(({ child: { id, name, lastLogDate, lastLogBy }, chart }) => {
        const unsent = waiting.find(({ request: { body } }) => {
          const log = body as { childId: string; date: string };
          return log.childId === id && log.date === date;
        });
        const logged = unsent
          ? unsent.refused
            ? t('The portal did not take this log. See what is waiting.')
            : unsent.sentAt
              ? t('Logged')
              : t('Not sent yet')
          : lastLogDate === date &&
            t('Logged by {{name}}', { name: lastLogBy?.split(' ')[0] ?? '' });
        return {
          id,
          name: chart?.firstName ?? name,
          logged,
          isDone: Boolean(logged) && !unsent?.refused,
        };
      });
}
