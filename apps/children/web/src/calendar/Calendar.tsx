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
  Loaded,
  Muted,
  onDemand,
  Part,
  Rows,
  t,
  useCan,
  useQuery,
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

function Entries({
  title,
  entries,
  today,
}: {
  title: string;
  entries: CalendarEntry[];
  today: string;
}) {
  if (entries.length === 0) return null;
  return (
    <Card flush>
      <Rows aria-label={title}>
        {entries.map((entry) => (
          <LinkRow
            key={entry.id}
            href={linkTo(entry)}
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
      <Sheet title={t('Add an appointment or visit')} onClose={close}>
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

function Month() {
  const month = useMonth();
  const query = useQuery(
    calendarOf(useCalendarPath(), { from: month.first, days: month.days.length }),
  );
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
        <Loaded query={query}>
          {({ entries, today }) => {
            const coming = entries.filter(({ date }) => date >= today);
            const past = entries.filter(({ date }) => date < today);
            return (
              <>
                <Entries title={t('To come')} entries={coming} today={today} />
                {coming.length > 0 && past.length > 0 && <Muted>{t('Earlier this month')}</Muted>}
                <Entries
                  title={t('Earlier this month')}
                  entries={past.toReversed()}
                  today={today}
                />
                {entries.length === 0 && (
                  <Empty title={t('Nothing in this month')}>
                    {t('Appointments, family visits and court dates will appear here.')}
                  </Empty>
                )}
              </>
            );
          }}
        </Loaded>
      </Part>
      {query.data && <Checks {...query.data} />}
      {query.data && <Dialogs calendar={query.data} />}
    </>
  );
}

const Actions = () => (
  <>
    {useCan(SEND_REQUESTS) && (
      <FormButton variant="contained" opens="add">
        {t('Add an appointment or visit')}
      </FormButton>
    )}
    <Button variant="outlined" href={`${useCalendarPath()}/calendar/ics`}>
      {t('Add to my calendar')}
    </Button>
  </>
);

export const Calendar = () => (
  <ChildPage path={childPaths.calendar} actions={<Actions />}>
    <Month />
  </ChildPage>
);
