import {
  appointments,
  planFields,
  weekdaysAfterMove,
  type AppointmentKind,
  type CalendarEntry,
  type ChildCalendar,
  type RepeatRule,
} from '@hearth/children-contract';
import { amongNamed, type Field, type Fields } from '@hearth/contracts';
import { announce, answer, call, Notice, t, term } from '@hearth/web';
import { Controls, FieldsForm, useWatch } from '@hearth/web/forms';
import { Grid } from '@hearth/web/records';
import { BarredNotice } from './BarredNotice';
import { useCalendarPath } from './use-calendar';
import { useWithSiblings } from './with-entry';
import { inWords } from './words';

const REPEATS = ['repeats', 'every', 'weekdays', 'until'];

/** A child may have no siblings to choose among. */
const isAsked = (field?: Field) => field && (field.kind !== 'choices' || field.options.length > 0);

interface LayoutProps {
  fields: Fields;
  calendar: ChildCalendar;
  mayRepeat: boolean;
  hasLater?: boolean;
  entry?: CalendarEntry;
}

/** As the controls hold it. */
interface Typing {
  kind: AppointmentKind | '';
  date: string;
  who: string;
  driver: string;
  weekdays: RepeatRule['weekdays'];
  scope?: string;
  siblingIds?: string[];
  alongWith?: string[];
}

function Layout({ fields, calendar, mayRepeat, hasLater, entry }: LayoutProps) {
  const typed = useWatch() as Typing;
  const { kind, date, scope, weekdays, siblingIds = [], alongWith = [] } = typed;
  const { today } = calendar;
  const going = entry?.siblings
    .filter(({ id }) => alongWith.includes(id))
    .map(({ childId }) => childId);
  const moved =
    entry && scope === 'later' && String(weekdays) === String(entry.series?.weekdays)
      ? weekdaysAfterMove(weekdays, entry.date, date)
      : weekdays;
  const only = (...names: string[]) => (
    <Controls fields={fields} names={names.filter((name) => isAsked(fields[name]))} />
  );
  return (
    <>
      {hasLater && only('scope')}
      {only('kind')}
      <Grid>{only('date', 'time')}</Grid>
      {moved !== weekdays && (
        <Notice tone="neutral">
          {t('From this day on, it is on {{days}}.', {
            days: inWords(moved.map((day) => term(day))),
          })}
        </Notice>
      )}
      {date && date <= today && only('attended')}
      {only('siblingIds', 'alongWith', 'who')}
      <BarredNotice
        meeting={{ ...typed, kind: kind || 'Family visit', date: date || today }}
        calendar={calendar}
        childIds={going ?? siblingIds}
      />
      {only('place', 'driver')}
      {mayRepeat && (!hasLater || scope === 'later') && only(...REPEATS)}
      {only('notes')}
      {entry?.elsewhere && entry.withheld.length > 0 && only('nothingMore')}
    </>
  );
}

interface FormProps {
  calendar: ChildCalendar;
  onClose: () => void;
  /** With the day that it is now on. */
  onSaved: (date: string) => void;
}

export function NewAppointment({
  calendar,
  kind,
  onClose,
  onSaved,
}: FormProps & { kind?: AppointmentKind }) {
  const { siblings, today, mayRepeat } = calendar;
  const path = useCalendarPath();
  const fields = {
    ...planFields,
    attended: { kind: 'boolean', label: 'It has already taken place' },
    siblingIds: { kind: 'choices', label: 'Who else goes', ...amongNamed(siblings) },
  } as const;
  return (
    <FieldsForm
      draftName={`appointment ${path} ${kind ?? ''}`}
      fields={fields}
      initial={{ kind, every: 'Every week' }}
      layout={<Layout {...{ fields, calendar, mayRepeat }} />}
      submitLabel={t('Add to the calendar')}
      send={async ({ id, values }) => {
        const body = { ...values, id, attended: values.attended && values.date <= today };
        await answer(call('post', `${path}/appointments`, { body }));
        return values.date;
      }}
      onSent={(date) => {
        announce(t('Added to the calendar'));
        onSaved(date);
      }}
      onClose={onClose}
    />
  );
}

const scope = {
  kind: 'choice',
  label: 'What changes',
  required: true,
  radios: true,
  options: ['one', 'later'],
  labels: { one: 'Only this day', later: 'This day and all later ones' },
} as const;

const nothingMore = { kind: 'boolean', label: 'This home needs none of the rest' } as const;

const asEntered = (entry: CalendarEntry) => ({
  ...entry,
  ...{ repeats: entry.series !== null, every: 'Every week', ...entry.series },
  scope: 'one',
  alongWith: entry.siblings.map(({ id }) => id),
});

export function ChangeAppointment({
  calendar,
  entry,
  onClose,
  onSaved,
}: FormProps & { entry: CalendarEntry }) {
  const path = useCalendarPath();
  const { field, reread, sendWith } = useWithSiblings(entry);
  const { today } = calendar;
  const hasLater = entry.series !== null && entry.date >= today && calendar.mayRepeat;
  const fields = { scope, ...planFields, alongWith: field, nothingMore };
  const mayRepeat = entry.series ? hasLater : calendar.mayRepeat;
  const withheld = entry.withheld.flatMap((name) => {
    const text = entry.elsewhere?.[name];
    return text ? `${t(appointments.fields[name].label)}: ${text}` : [];
  });
  return (
    <>
      {withheld.length > 0 && (
        <Notice tone="waiting">
          {t('This was written for another home. This home reads only what you type here.')}
          {withheld.map((line) => (
            <div key={line}>{line}</div>
          ))}
        </Notice>
      )}
      <FieldsForm
        draftName={`appointment ${entry.id}`}
        fields={fields}
        editing={{ record: asEntered(entry), reread: () => reread().then(asEntered) }}
        layout={<Layout {...{ fields, calendar, mayRepeat, hasLater, entry }} />}
        submitLabel={t('Save')}
        send={async ({ values: { scope: chosen, ...values }, version }) => {
          const body = { ...values, version, andLater: chosen === 'later' };
          await sendWith(values.alongWith, version, (alongWith) =>
            answer(
              call('put', `${path}/appointments/${entry.id}`, { body: { ...body, alongWith } }),
            ),
          );
          return values.date;
        }}
        onSent={(date) => {
          announce(t('Saved'));
          onSaved(date);
        }}
        onClose={onClose}
      />
    </>
  );
}
