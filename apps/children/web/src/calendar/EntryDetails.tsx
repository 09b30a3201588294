import {
  appointments,
  wordNames,
  type CalendarEntry,
  type ChildCalendar,
} from '@hearth/children-contract';
import { isAgency, SEND_REQUESTS } from '@hearth/contracts';
import { formKinds } from '@hearth/forms-contract';
import {
  answer,
  Button,
  call,
  CheckInput,
  Inline,
  isRefusal,
  Notice,
  readQuery,
  refreshAll,
  t,
  term,
  useCaller,
  useCan,
  useQuery,
} from '@hearth/web';
import { ActionButton, Facts, FormButton, useAsks, useOwner } from '@hearth/web/records';
import { useState } from 'react';
import { BarredNotice } from './BarredNotice';
import { EntryStatus } from './EntryStatus';
import { useCalendarPath } from './use-calendar';
import { versionsOf } from './with-entry';
import { attendanceWords, inWords, whoDrives, withheldOf } from './words';

function factsOf(entry: CalendarEntry, child: string) {
  const { series, siblings, elsewhere } = entry;
  const words = wordNames.map((name) => ({
    label: t(appointments.fields[name].label),
    value:
      (name === 'driver' && entry.ownHomesPlan ? whoDrives(entry) : entry[name]) ??
      (elsewhere?.[name] && t('{{words}} (written for another home)', { words: elsewhere[name] })),
  }));
  return [
    { label: t('Date'), value: t('{{date, weekday}}', { date: entry.date }) },
    { label: t('Who goes'), value: inWords([child, ...siblings.map(({ name }) => name)]) },
    ...words,
    {
      label: t('How often'),
      value:
        series &&
        t('{{every, term}}, until {{until, day}}', { every: series.every, until: series.until }),
    },
  ].filter(({ value }) => value);
}

/** Until a claim has the trip. */
function ClaimTrip({ id }: CalendarEntry) {
  const { homeId } = useOwner();
  const trips = useQuery({
    ...readQuery('/api/forms/providers/{providerId}/calendar-trips', {
      path: { providerId: homeId ?? '' },
    }),
    enabled: useAsks(),
  }).data?.items;
  return (
    trips?.some(({ entryIds }) => entryIds.includes(id)) && (
      <Button variant="outlined" href={`${formKinds.mileage.paths.new}?trip=${id}`}>
        {t('Claim the mileage')}
      </Button>
    )
  );
}

interface EntryProps {
  entry: CalendarEntry;
  calendar: ChildCalendar;
}

function Actions({ entry, calendar: { today, mayRepeat } }: EntryProps) {
  const { id, version, attendance, outcome, date, series, siblings, removed } = entry;
  const path = `${useCalendarPath()}/appointments/${id}`;
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  // A sibling who was marked otherwise is left alone, unless ticked.
  const along = siblings.filter((one) => ticked[one.id] ?? one.attendance === attendance);
  const put = (part: string, body: object) => () =>
    answer(
      call('put', `${path}/${part}`, { body: { ...body, version, alongWith: versionsOf(along) } }),
    ).catch((error: unknown) => {
      // So that the person sees what someone else has done.
      if (isRefusal(error, 409)) void refreshAll();
      throw error;
    });
  const mark = (as: CalendarEntry['attendance']) => put('attendance', { attendance: as, outcome });
  const hasCome = date <= today;
  const ticks = siblings.map((one) => (
    <CheckInput
      key={one.id}
      label={t('The same for {{name}}', { name: one.name })}
      checked={along.includes(one)}
      onChange={(checked) => setTicked({ ...ticked, [one.id]: checked })}
    />
  ));
  if (removed)
    return (
      <>
        {ticks}
        <Inline>
          <ActionButton
            variant="contained"
            label={t('Bring it back')}
            act={put('removal', { removed: false })}
            done={t('It is on the calendar again')}
          />
        </Inline>
      </>
    );
  const outlined = { variant: 'outlined', done: t('Saved') } as const;
  return (
    <>
      {ticks}
      <Inline>
        {!attendance && hasCome && (
          <>
            <ActionButton
              {...outlined}
              variant="contained"
              label={term('Attended')}
              act={mark('Attended')}
            />
            <ActionButton {...outlined} label={attendanceWords('Missed')} act={mark('Missed')} />
          </>
        )}
        {!attendance && (
          <ActionButton {...outlined} label={t('Cancel this day')} act={mark('Canceled')} />
        )}
        {attendance && hasCome && (
          <FormButton variant="contained" opens="outcome" rowId={id}>
            {t('Write how it went')}
          </FormButton>
        )}
        {attendance === 'Attended' && <ClaimTrip {...entry} />}
        {attendance && (
          <ActionButton
            {...outlined}
            label={t('Undo')}
            about={attendanceWords(attendance)}
            act={mark(null)}
          />
        )}
      </Inline>
      <Inline>
        <FormButton opens="change" rowId={id}>
          {t('Change or move')}
        </FormButton>
        <ActionButton
          color="error"
          label={t('Remove')}
          act={put('removal', { removed: true })}
          done={t('Removed')}
        />
        {series && mayRepeat && date >= today && (
          <ActionButton
            color="error"
            label={t('End the series')}
            ask={{
              title: t('End the series?'),
              text: t('This day and all later ones are removed. The earlier ones stay.'),
            }}
            act={put('removal', { removed: true, andLater: true })}
            done={t('Removed')}
          />
        )}
      </Inline>
    </>
  );
}

function Withheld({ entry }: { entry: CalendarEntry }) {
  const [isStaff, details] = [isAgency(useCaller()), withheldOf([entry])];
  const forStaff = entry.withheld.every((name) => entry.elsewhere?.[name])
    ? t('This home has not been told: {{details}}. Choose "Change or move" to tell it.', {
        details,
      })
    : t('This home has not been told: {{details}}. Ask an Admin to tell it.', { details });
  return (
    <Notice tone="waiting">
      {isStaff ? forStaff : t('Ask your worker for the details: {{details}}.', { details })}
    </Notice>
  );
}

export function EntryDetails({ entry, calendar }: EntryProps) {
  const writes = useCan(SEND_REQUESTS) && entry.changeable;
  return (
    <>
      <Inline sx={{ '&:empty': { display: 'none' } }}>
        <EntryStatus entry={entry} today={calendar.today} />
      </Inline>
      <Facts facts={factsOf(entry, calendar.name)} />
      {!entry.removed && entry.attendance !== 'Canceled' && (
        <BarredNotice
          meeting={entry}
          calendar={calendar}
          childIds={entry.siblings.map(({ childId }) => childId)}
        />
      )}
      {entry.withheld.length > 0 && !entry.attendance && entry.date >= calendar.today && (
        <Withheld entry={entry} />
      )}
      {writes && <Actions {...{ entry, calendar }} />}
    </>
  );
}
