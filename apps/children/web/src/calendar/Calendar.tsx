import {
  checkKinds,
  childPaths,
  type CalendarEntry,
  type ChildCalendar,
} from '@hearth/children-contract';
import { SEND_REQUESTS } from '@hearth/contracts';
import {
  Button,
  Card,
  Empty,
  Inline,
  Loaded,
  Muted,
  onDemand,
  Part,
  Rows,
  t,
  useCan,
  useQuery,
  useToday,
  useUrlState,
} from '@hearth/web';
import { FormButton, LinkRow, Sheet, useMonth, useOpenForm } from '@hearth/web/records';
import { ChildPage } from '../child/ChildPage';
import { Checks } from './Checks';
import { EntryDetails } from './EntryDetails';
import { EntryStatus } from './EntryStatus';
import { calendarOf, useCalendarPath } from './use-calendar';
import { iconOf, linkTo, sentences, titleOf, whoDrives } from './words';

const forms = () => import('./AppointmentForm');
const NewAppointment = onDemand(async () => (await forms()).NewAppointment);
const ChangeAppointment = onDemand(async () => (await forms()).ChangeAppointment);
const AttendanceForm = onDemand(async () => (await import('./AttendanceForm')).AttendanceForm);

interface EntriesProps {
  title: string;
  /** The month's own heading says enough. */
  untitled?: boolean;
  entries: CalendarEntry[];
  today: string;
}

function Entries({ title, untitled, entries, today }: EntriesProps) {
  const { first } = useMonth();
  if (entries.length === 0) return null;
  return (
    <>
      {!untitled && <Muted>{title}</Muted>}
      <Card flush>
        <Rows aria-label={title}>
          {entries.map((entry) => (
            <LinkRow
              key={entry.id}
              href={linkTo(entry, first)}
              title={titleOf(entry)}
              icon={{ path: iconOf(entry), tone: entry.date < today ? 'past' : 'neutral' }}
            >
              <Muted>
                {sentences(
                  entry.date === today ? t('Today') : t('{{date, weekday}}', { date: entry.date }),
                  entry.kind === 'Court' ? entry.notes : entry.who,
                  entry.place,
                  entry.date >= today && !entry.attendance && whoDrives(entry),
                )}
              </Muted>
              <EntryStatus {...{ entry, today }} />
            </LinkRow>
          ))}
        </Rows>
      </Card>
    </>
  );
}

function Dialogs({ calendar }: { calendar: ChildCalendar }) {
  const { form, rowId, close } = useOpenForm();
  const { change } = useUrlState();
  const entry = calendar.entries.find(({ id }) => id === rowId);
  const onSaved = (date: string) =>
    change({ form: null, row: null, month: date.slice(0, 7) }, { replace: true });
  const props = { calendar, onSaved, onClose: close };
  if (form === 'add')
    return (
      <Sheet
        title={t('Appointment or visit for {{name}}', { name: calendar.name })}
        onClose={close}
      >
        <NewAppointment {...props} kind={checkKinds.find((kind) => kind === rowId)} />
      </Sheet>
    );
  return (
    entry && (
      <Sheet key={form} title={titleOf(entry)} onClose={close}>
        {form === 'entry' && <EntryDetails {...{ entry, calendar }} />}
        {form === 'change' && <ChangeAppointment {...props} entry={entry} />}
        {form === 'outcome' && <AttendanceForm entry={entry} onClose={close} />}
      </Sheet>
    )
  );
}

const LOOK_AHEAD_DAYS = 14;

function Days({ entries, today }: ChildCalendar) {
  const { last } = useMonth();
  const coming = entries.filter(({ date }) => date >= today && date <= last);
  const beyond = entries.filter(({ date }) => date > last);
  const past = entries.filter(({ date }) => date < today).toReversed();
  if (entries.length === 0)
    return (
      <Empty title={t('Nothing in this month')}>
        {t('Appointments, family visits and court dates will appear here.')}
      </Empty>
    );
  return (
    <>
      <Entries title={t('To come')} untitled entries={coming} today={today} />
      <Entries title={t('Early next month')} entries={beyond} today={today} />
      <Entries
        title={t('Earlier this month')}
        untitled={last < today}
        entries={past}
        today={today}
      />
    </>
  );
}

function Month() {
  const [month, today, path] = [useMonth(), useToday(), useCalendarPath()];
  // Near its end, the present month alone would say little of what is coming.
  const days = Math.max(month.days.length, month.days.indexOf(today) + 1 + LOOK_AHEAD_DAYS);
  const query = useQuery(calendarOf(path, { from: month.first, days }));
  return (
    <>
      <Part
        title={month.name}
        actions={
          <>
            <Button onClick={month.earlier}>{t('Earlier')}</Button>
            <Button onClick={month.later}>{t('Later')}</Button>
          </>
        }
      >
        <Loaded query={query}>{(calendar) => <Days {...calendar} />}</Loaded>
      </Part>
      {query.data && <Checks {...query.data} />}
      <Inline>
        <Button variant="outlined" href={`${path}/calendar/ics`}>
          {t('Add to my calendar')}
        </Button>
      </Inline>
      {query.data && <Dialogs calendar={query.data} />}
    </>
  );
}

const Add = () =>
  useCan(SEND_REQUESTS) && (
    <FormButton variant="contained" opens="add">
      {t('Add an appointment or visit')}
    </FormButton>
  );

export const Calendar = () => (
  <ChildPage path={childPaths.calendar} actions={<Add />}>
    <Month />
  </ChildPage>
);
