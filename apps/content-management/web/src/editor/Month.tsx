import { contentPaths, type Listed, type Saved } from '@hearth/content-management-contract';
import {
  Box,
  Button,
  dateFormat,
  formatDay,
  formatTime,
  Inline,
  Link,
  Loaded,
  Muted,
  t,
  tones,
  Typography,
  Unseen,
  useToday,
  useUrlState,
} from '@hearth/web';
import { Pager, useMonth } from '@hearth/web/records';
import { formPath, NEW, useItems } from './items';

const weekdayName = (date: string) =>
  dateFormat({ weekday: 'short', timeZone: 'UTC' }).format(new Date(date));
const weekdayOf = (date: string) => new Date(date).getUTCDay();
const fallsOn =
  (day: string) =>
  ({ date, lastDate }: Saved) =>
    date && date <= day && day <= (lastDate ?? date);

/** An event as readers get it and, if a newer version moves it, also where that would be. */
function placesOf({ live, ...newest }: Listed): Saved[] {
  if (!live) return [newest];
  const moved = live.date !== newest.date || live.lastDate !== newest.lastDate;
  return moved ? [live, { ...newest, status: 'draft' }] : [live];
}

function Entry({ event: { id, title, location, beginTime, status } }: { event: Saved }) {
  return (
    <Link
      href={`${contentPaths.eventGrid}?id=${id}`}
      underline="hover"
      sx={{
        ...tones[status === 'active' ? 'neutral' : 'waiting'],
        display: 'block',
        mt: 0.5,
        p: { xs: 1.25, md: 0.5 },
        borderRadius: 0.5,
        fontSize: { md: '0.8125rem' },
        lineHeight: 1.35,
      }}
    >
      {status !== 'active' && `${t('Not showing')}: `}
      {beginTime && `${formatTime(beginTime)} `}
      <b>{title}</b>
      {location && ` / ${location}`}
    </Link>
  );
}

/** On a phone, only the days that have an event are shown, one under another. */
function Day({ day, events, isToday }: { day: string; events: Saved[]; isToday: boolean }) {
  return (
    <Box
      component="li"
      aria-current={isToday && 'date'}
      sx={{
        display: { xs: events.length > 0 ? 'block' : 'none', md: 'block' },
        gridColumnStart: { md: weekdayOf(day) + 1 },
        minHeight: { md: 104 },
        p: 0.75,
        bgcolor: 'background.paper',
        border: isToday ? 2 : 1,
        borderColor: isToday ? 'primary.main' : 'divider',
        borderRadius: 1,
      }}
    >
      <Link
        href={`${formPath({ kind: 'events', id: NEW })}&date=${day}`}
        underline="hover"
        sx={{ display: 'block', p: 0.25, fontSize: '0.875rem' }}
      >
        {weekdayName(day)} {Number(day.slice(8))}
        <Unseen>: {t('add an event on {{day}}', { day: formatDay(day) })}</Unseen>
      </Link>
      {events.map((event) => (
        <Entry key={`${event.id} ${event.version}`} event={event} />
      ))}
    </Box>
  );
}

export function Month() {
  const { page } = useUrlState();
  const today = useToday();
  const { name, first, last, days, earlier, later } = useMonth();
  return (
    <>
      <Inline sx={{ justifyContent: 'space-between', gap: 0 }}>
        <Button onClick={earlier}>{t('Earlier')}</Button>
        <Typography variant="h2">{name}</Typography>
        <Button onClick={later}>{t('Later')}</Button>
      </Inline>
      <Loaded query={useItems('events', { from: first, to: last, page, pageSize: 200 })}>
        {({ items, total, pageSize }) => (
          <>
            <Box
              component="ol"
              aria-label={name}
              sx={{
                display: 'grid',
                gap: 0.5,
                gridTemplateColumns: { xs: '100%', md: 'repeat(7, minmax(0, 1fr))' },
                listStyle: 'none',
                m: 0,
                p: 0,
              }}
            >
              {days.map((day) => (
                <Day
                  key={day}
                  day={day}
                  events={items.flatMap(placesOf).filter(fallsOn(day))}
                  isToday={day === today}
                />
              ))}
            </Box>
            <Muted>
              {total === 0
                ? t('No events in this month.')
                : t('Each event is shown in its own time zone.')}
            </Muted>
            <Pager total={total} pageSize={pageSize} />
          </>
        )}
      </Loaded>
    </>
  );
}
