import {
  planFields,
  type AppointmentKind,
  type CalendarEntry,
  type ChildCalendar,
} from '@hearth/children-contract';
import { amongNamed, type Field, type Fields } from '@hearth/contracts';
import { announce, answer, call, Notice, t } from '@hearth/web';
import { Controls, FieldsForm, useWatch } from '@hearth/web/forms';
import { Grid } from '@hearth/web/records';
import { useCalendarPath } from './use-calendar';
import { alongWithOf, useReread } from './with-entry';

const REPEATS = ['repeats', 'every', 'weekdays', 'until'];

/** A child may have no siblings to choose among. */
const isAsked = (field?: Field) => field && (field.kind !== 'choices' || field.options.length > 0);

interface LayoutProps {
  fields: Fields;
  today: string;
  mayRepeat: boolean;
  hasLater?: boolean;
}

function Layout({ fields, today, mayRepeat, hasLater }: LayoutProps) {
  const [date, scope] = useWatch({ name: ['date', 'scope'] }) as [string, string | undefined];
  const only = (...names: string[]) => (
    <Controls fields={fields} names={names.filter((name) => isAsked(fields[name]))} />
  );
  return (
    <>
      {hasLater && only('scope')}
      {only('kind')}
      <Grid>{only('date', 'time')}</Grid>
      {date && date <= today && only('attended')}
      {only('siblingIds', 'alongWith', 'who', 'place', 'driver')}
      {mayRepeat && (!hasLater || scope === 'later') && only(...REPEATS)}
      {only('notes')}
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
      layout={<Layout {...{ fields, today, mayRepeat }} />}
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
  const [path, reread] = [useCalendarPath(), useReread(entry)];
  const { today } = calendar;
  const hasLater = entry.series !== null && entry.date >= today && calendar.mayRepeat;
  const fields = { scope, ...planFields, alongWith: alongWithOf(entry) };
  const mayRepeat = entry.series ? hasLater : calendar.mayRepeat;
  const { who, place } = entry.elsewhere ?? {};
  return (
    <>
      {entry.withheld && entry.elsewhere && (
        <Notice tone="waiting">
          {t('Written for another home: {{words}}. This home reads only what you type here.', {
            words: [who, place].filter(Boolean).join(', '),
          })}
        </Notice>
      )}
      <FieldsForm
        draftName={`appointment ${entry.id}`}
        fields={fields}
        editing={{ record: asEntered(entry), reread: () => reread().then(asEntered) }}
        layout={<Layout {...{ fields, today, mayRepeat, hasLater }} />}
        submitLabel={t('Save')}
        send={async ({ values: { scope: chosen, ...values }, version }) => {
          const body = { ...values, version, andLater: chosen === 'later' };
          await answer(call('put', `${path}/appointments/${entry.id}`, { body }));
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
