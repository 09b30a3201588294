import {
  appointments,
  wordNames,
  type CalendarEntry,
  type ChildCalendar,
} from '@hearth/children-contract';
import { SEND_REQUESTS } from '@hearth/contracts';
import { formKinds } from '@hearth/forms-contract';
import {
  answer,
  Button,
  call,
  CheckInput,
  Inline,
  Notice,
  readQuery,
  t,
  term,
  useCan,
  useQuery,
} from '@hearth/web';
import { ActionButton, Facts, FormButton, useAsks, useOwner } from '@hearth/web/records';
import { useState } from 'react';
import { EntryStatus } from './EntryStatus';
import { useCalendarPath } from './use-calendar';
import { inWords } from './words';

function factsOf(entry: CalendarEntry, child: string) {
  const { series, siblings, elsewhere } = entry;
  const words = wordNames.map((name) => ({
    label: t(appointments.fields[name].label),
    value:
      entry[name] ??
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
  const alongWith = siblings
    .filter((one) => ticked[one.id] ?? one.attendance === attendance)
    .map((one) => one.id);
  const put = (part: string, body: object) => () =>
    answer(call('put', `${path}/${part}`, { body: { ...body, version, alongWith } }));
  const mark = (as: CalendarEntry['attendance']) => put('attendance', { attendance: as, outcome });
  const hasCome = date <= today;
  const ticks = siblings.map((one) => (
    <CheckInput
      key={one.id}
      label={t('The same for {{name}}', { name: one.name })}
      checked={alongWith.includes(one.id)}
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
            <ActionButton {...outlined} label={term('Missed')} act={mark('Missed')} />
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
          <ActionButton {...outlined} label={t('Undo')} about={term(attendance)} act={mark(null)} />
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

export function EntryDetails({ entry, calendar }: EntryProps) {
  const writes = useCan(SEND_REQUESTS) && entry.changeable;
  return (
    <>
      <Inline sx={{ '&:empty': { display: 'none' } }}>
        <EntryStatus entry={entry} today={calendar.today} />
      </Inline>
      <Facts facts={factsOf(entry, calendar.name)} />
      {entry.withheld && !entry.attendance && entry.date >= calendar.today && (
        <Notice tone="waiting">
          {entry.elsewhere
            ? t('This home does not know who and where. Choose "Change or move" to tell it.')
            : t('This was planned before the child came to you. Ask your worker who and where.')}
        </Notice>
      )}
      {writes && <Actions {...{ entry, calendar }} />}
    </>
  );
}
