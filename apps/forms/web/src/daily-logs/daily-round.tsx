import { calendarDate } from '@hearth/contracts';
import { formKinds, wasInHome, type FormContext } from '@hearth/forms-contract';
import {
  Button,
  formatDay,
  Notice,
  readQuery,
  t,
  useCaller,
  useHomeId,
  useQuery,
  useWrites,
} from '@hearth/web';
import type { Typed } from '@hearth/web/forms';

const { paths } = formKinds['daily-logs'];

/** As far as can be told with no signal. */
export const withoutLog = ({ children }: FormContext, date: string) =>
  children.filter((child) => wasInHome(child, date) && child.lastLogDate !== date);

interface OtherLog {
  childId: unknown;
  href: string;
  /** It has one once the portal has it as completed. */
  reference?: string;
}

/** The home's other logs of a day: completed, begun, or waiting on this device. */
function useOtherLogs(id: string, date: string | undefined): OtherLog[] {
  const [providerId, { id: userId }] = [useHomeId(), useCaller()];
  const { items = [], drafts = [] } =
    useQuery({
      ...readQuery('/api/forms/providers/{providerId}/log-book', {
        path: { providerId },
        query: { from: date ?? '', to: date ?? '' },
      }),
      enabled: date !== undefined,
    }).data ?? {};
  const unsent = useWrites(userId).filter(
    ({ kind, typed }) => kind === 'daily-logs' && typed?.['date'] === date,
  );
  if (!date) return [];
  return [
    ...items.map((log) => ({ ...log, href: `${paths.print}?id=${log.id}` })),
    ...drafts.map((log) => ({ ...log, href: `${paths.edit}?id=${log.id}` })),
    ...unsent.map((log) => ({ id: log.id, childId: log.typed?.['childId'], href: log.page })),
  ].filter((log) => log.id !== id);
}

/** The warning that a log's day has one already, and the next child whose day has none. */
export function useDailyRound(id: string, context: FormContext, typed: Typed) {
  const date = calendarDate().safeParse(typed['date']).data;
  const others = useOtherLogs(id, date);
  const logOf = (childId: string) => others.find((log) => log.childId === childId);
  const { children } = context;
  const child = children.find((one) => one.id === typed['childId']);
  if (!date || !child) return {};

  // Only onward in the list, so that the round comes to an end.
  const later = children.slice(children.indexOf(child) + 1);
  const next = withoutLog(context, date).find((one) => later.includes(one) && !logOf(one.id));
  const other = logOf(child.id);
  const about = { name: child.name, date: formatDay(date), reference: other?.reference ?? '' };
  return {
    next: next && {
      name: next.name.split(' ')[0] ?? '',
      path: `${paths.new}?child=${next.id}&date=${date}`,
    },
    warning: other && (
      <Notice tone="waiting" action={<Button href={other.href}>{t('Open that log')}</Button>}>
        {other.reference
          ? t(
              '{{name}} already has a log for {{date}}, {{reference}}. You can add to that one, or go on with a second.',
              about,
            )
          : t('Another log for {{name}} on {{date}} has been started, and is not sent yet.', about)}
      </Notice>
    ),
  };
}
