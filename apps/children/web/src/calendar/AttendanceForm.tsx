import { attendanceFields, type CalendarEntry } from '@hearth/children-contract';
import { announce, answer, call, t } from '@hearth/web';
import { Controls, FieldsForm } from '@hearth/web/forms';
import { useCalendarPath } from './use-calendar';
import { useWithSiblings } from './with-entry';

/** What a doctor said of one child is seldom so of another, so siblings start unticked once it is marked. */
const asEntered = (entry: CalendarEntry) => ({
  ...entry,
  attendance: entry.attendance ?? 'Attended',
  alongWith: entry.attendance
    ? []
    : entry.siblings.flatMap(({ id, attendance }) => (attendance ? [] : id)),
});

export function AttendanceForm({ entry, onClose }: { entry: CalendarEntry; onClose: () => void }) {
  const path = useCalendarPath();
  const { siblings, field, reread, sendWith } = useWithSiblings(entry);
  const { attendance, outcome } = attendanceFields;
  const fields = {
    attendance: { ...attendance, required: true, radios: true },
    outcome,
    alongWith: field,
  } as const;
  return (
    <FieldsForm
      draftName={`attendance ${entry.id}`}
      fields={fields}
      layout={
        <Controls
          fields={fields}
          names={siblings.length > 0 ? undefined : ['attendance', 'outcome']}
        />
      }
      editing={{ record: asEntered(entry), reread: () => reread().then(asEntered) }}
      submitLabel={t('Save')}
      send={({ values, version }) =>
        sendWith(values.alongWith, version, (alongWith) =>
          answer(
            call('put', `${path}/appointments/${entry.id}/attendance`, {
              body: { ...values, version, alongWith },
            }),
          ),
        )
      }
      onSent={() => {
        announce(t('Saved'));
        onClose();
      }}
      onClose={onClose}
    />
  );
}
