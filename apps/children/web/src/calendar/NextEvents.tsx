import { childPaths, type AgendaEntry } from '@hearth/children-contract';
import { dateIn } from '@hearth/contracts';
import { dateFormat, Muted, readQuery, t, useQuery } from '@hearth/web';
import { LinkRow, useOwner } from '@hearth/web/records';
import { mdiCalendarOutline } from '@mdi/js';
import { calendarOf, useCalendarPath } from './use-calendar';

/** A home's agenda is there with no signal too. Staff may have opened a child without a home. */
function useComing(): AgendaEntry[] | undefined {
  const { homeId, childId } = useOwner();
  const agenda = useQuery({
    ...readQuery('/api/children/providers/{providerId}/agenda', {
      path: { providerId: homeId ?? '' },
    }),
    enabled: homeId !== null,
  }).data;
  const calendar = useQuery({
    ...calendarOf(useCalendarPath(), { days: 366 }),
    enabled: homeId === null,
  }).data;
  if (!homeId) return calendar?.entries.filter(({ removed }) => !removed);
  return agenda?.entries.filter(
    (entry) => entry.childId === childId && entry.date >= dateIn(agenda.timeZone),
  );
}

const inBrief = ({ kind, date }: AgendaEntry) =>
  t('{{kind, term}} on {{day}}', {
    kind,
    day: dateFormat({ month: 'short', day: 'numeric', timeZone: 'UTC' }).format(new Date(date)),
  });

/** One of `Rows`: the chosen child's next appointment and next court date. */
export function NextEvents() {
  const { childId } = useOwner();
  const coming = useComing()?.filter(({ attendance }) => !attendance);
  const [first, second] = [
    coming?.find(({ kind }) => kind !== 'Court'),
    coming?.find(({ kind }) => kind === 'Court'),
  ].flatMap((entry) => entry ?? []);
  return (
    <LinkRow
      href={`${childPaths.calendar}?child=${childId}`}
      title={first ? inBrief(first) : t('Calendar')}
      icon={{ path: mdiCalendarOutline, tone: 'neutral' }}
    >
      {second && <Muted>{inBrief(second)}</Muted>}
      {coming && !first && <Muted>{t('Nothing is planned')}</Muted>}
    </LinkRow>
  );
}
