import { phrased } from '@hearth/contracts';
import { and, is, isNull } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import type { Appointment } from './appointment-table';
import { readAppointments } from './entries';
import type { Desk } from './saving';
import type { StayingChild } from './standing';

type Slot = Pick<Appointment, 'kind' | 'date' | 'time'>;

/** The days on which a child already has this kind of entry at this time, such as one that someone else added. */
export async function takenDays({ tx }: Desk, child: StayingChild, slot: Slot, but: string[] = []) {
  const rows = await readAppointments(tx, (row) =>
    and(is(row.childId, child.id), is(row.kind, slot.kind), isNull(row.endDate)),
  );
  return rows
    .filter(
      ({ id, time, attendance }) =>
        time === slot.time && attendance !== 'Canceled' && !but.includes(id),
    )
    .map(({ date }) => date);
}

export const onCalendar = ({ firstName: name }: StayingChild, { date, time }: Slot) =>
  time
    ? refuse(
        'date',
        phrased('{{name}} already has this on the calendar for {{date, day}}', { name, date }),
      )
    : refuse(
        'time',
        phrased(
          '{{name}} already has one of this kind on {{date, day}}. If this is another, add a time to one of them',
          { name, date },
        ),
      );

export async function refuseTwin(desk: Desk, child: StayingChild, row: Slot & { id: string }) {
  if ((await takenDays(desk, child, row, [row.id])).includes(row.date))
    throw onCalendar(child, row);
}
