import type { AttendanceAnswer, AttendanceChange, Removal } from '@hearth/children-contract';
import type { ChildVisit } from '@hearth/server/access';
import { and, is, type Db } from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { isAhead, NOT_YET, type Appointment } from './appointment-table';
import { readAppointments } from './entries';
import {
  edited,
  laterOf,
  openDesk,
  requireUnchanged,
  saveRow,
  takeEntries,
  type Desk,
  type Held,
} from './saving';
import { tellOthers } from './tell-others';
import { refuseTwin, takenDays } from './twins';

const newsOf = { Missed: 'missed', Canceled: 'canceled' } as const;

async function mark(
  desk: Desk,
  held: [Held, ...Held[]],
  changes: Pick<Appointment, 'attendance'> & { outcome?: string | null },
) {
  const [[own], { attendance }] = [held, changes];
  const differing = held.filter(({ row }) => row.attendance !== attendance);
  if (differing.length === 0 && !('outcome' in changes)) return;
  requireUnchanged(desk, held);
  for (const { child, row } of held) {
    if (row.endDate)
      throw new Problem(409, 'This was removed from the calendar. Bring it back first.');
    if (isAhead({ ...row, attendance }, desk.today)) throw refuse('attendance', NOT_YET);
    if (row.attendance === 'Canceled' && attendance !== 'Canceled')
      await refuseTwin(desk, child, row);
    const markedBy = row.attendance === attendance ? row.markedBy : desk.markedBy;
    await saveRow(desk, child, row, { ...changes, markedBy });
  }
  // That all went as planned is no news, unless they were told otherwise.
  const wasNews = differing.some(({ row }) => row.attendance && row.attendance in newsOf);
  const news = attendance && attendance !== 'Attended' ? newsOf[attendance] : wasNews && 'changed';
  const children = differing.map(({ child }) => child);
  if (news && children.length > 0) await tellOthers(desk, news, children, own.row);
}

/** Also corrects it, or takes it back. A sibling keeps an outcome of their own unless this one's is changed. */
export async function markAttendance(
  tx: Db,
  visit: ChildVisit,
  id: string,
  sent: AttendanceChange,
) {
  const { attendance, outcome } = sent;
  const desk = await openDesk(tx, visit);
  const held = await takeEntries(desk, id, sent);
  const seen = desk.entryOf(held[0].child, held[0].row);
  await mark(desk, held, { ...edited(seen, { outcome }), attendance });
}

/** It may come days late, from a phone that had no signal. So only another day or another attendance stands in its way. */
export async function answerAttendance(
  tx: Db,
  visit: ChildVisit,
  id: string,
  { date, was, attendance }: AttendanceAnswer,
) {
  const desk = await openDesk(tx, visit);
  const [{ child, row }] = await takeEntries(desk, id, {});
  if (row.date !== date || ![was, attendance].includes(row.attendance))
    throw new Problem(409, 'Someone else has moved or marked this since. See the calendar.');
  await mark(desk, [{ child, row, seen: row.version }], { attendance });
}

async function remove(desk: Desk, held: Held, andLater: boolean) {
  const { child, row } = held;
  if (andLater && desk.isGuest(child))
    throw new Problem(403, "Only the child's own home or the worker can end a series.");
  if (andLater && row.date < desk.today)
    throw refuse('date', 'A series changes only from today on. Choose a day that is still to come');
  const rows = [row, ...(andLater ? await laterOf(desk, held) : [])];
  for (const one of rows)
    await saveRow(desk, child, one, { endDate: desk.today, removedWith: row.id });
  return rows;
}

/** A day that has been added again since stays removed. */
async function bringBack(desk: Desk, { child, row }: Held) {
  await refuseTwin(desk, child, row);
  const rows = await readAppointments(desk.tx, (other) =>
    and(is(other.childId, child.id), is(other.removedWith, row.id)),
  );
  if (rows.length > 1 && desk.isGuest(child))
    throw new Problem(403, "Only the child's own home or the worker can bring a series back.");
  const taken = await takenDays(desk, child, row);
  for (const one of rows) {
    const endDate = taken.includes(one.date) ? one.endDate : null;
    await saveRow(desk, child, one, { endDate, removedWith: null });
  }
  return rows;
}

/** For what was entered by mistake, and to end a series. */
export async function markRemoved(tx: Db, visit: ChildVisit, id: string, sent: Removal) {
  const desk = await openDesk(tx, visit);
  const all = await takeEntries(desk, id, sent);
  const held = all.filter(({ row }) => (row.endDate !== null) !== sent.removed);
  if (held.length === 0) return;
  requireUnchanged(desk, held);
  const rows = [];
  for (const one of held)
    rows.push(...(await (sent.removed ? remove(desk, one, sent.andLater) : bringBack(desk, one))));
  const children = held.map(({ child }) => child);
  const days = rows.map(({ date }) => date);
  await tellOthers(desk, sent.removed ? 'removed' : 'added', children, { ...all[0].row, days });
}
