import { randomUUID } from 'node:crypto';
import {
  planFields,
  repeatDays,
  SERIES_DAYS,
  weekdaysAfterMove,
  type AppointmentChange,
  type NewAppointment,
  type RepeatRule,
} from '@hearth/children-contract';
import { addDays, isAgency, phrased, ruleErrors, type ValuesOf } from '@hearth/contracts';
import type { ChildVisit } from '@hearth/server/access';
import { is, type Db } from '@hearth/server/database';
import { idInUse, invalid, Problem, refuse } from '@hearth/server/http';
import { isAhead, NOT_YET, type Appointment } from './appointment-table';
import { readAppointments, type ReadAppointment } from './entries';
import {
  childOf,
  edited,
  insertRows,
  laterOf,
  openDesk,
  requireUnchanged,
  saveRow,
  takeEntries,
  type Desk,
  type Held,
} from './saving';
import type { StayingChild } from './standing';
import { tellOthers } from './tell-others';
import { onCalendar, refuseTwin, takenDays } from './twins';
import { afterWaiving, afterWriting } from './whose-words';

type Plan = ValuesOf<typeof planFields>;

const detailsOf = ({ kind, date, time, who, place, driver, notes }: Plan) =>
  ({ kind, date, time, who, place, driver, notes }) as const;

const ruleOf = ({ repeats, every, weekdays }: Plan): RepeatRule | null =>
  repeats ? { every: every ?? 'Every week', weekdays } : null;

function daysOf(plan: Plan, first = plan.date) {
  const rule = ruleOf(plan);
  return rule ? repeatDays(first, rule, plan.until ?? addDays(first, SERIES_DAYS)) : [first];
}

function requireSound(desk: Desk, children: StayingChild[], plan: Plan, repeats: boolean) {
  const errors = ruleErrors(planFields, repeats ? plan : { ...plan, until: null }, desk.today);
  if (errors.length > 0) throw invalid(errors);
  if (repeats && plan.date < addDays(desk.today, -SERIES_DAYS))
    throw refuse('date', 'A series cannot begin more than a year ago. Check the year');
  for (const child of children) {
    const name = child.firstName;
    if (!desk.sees(child, plan.date))
      throw refuse('date', phrased('Choose a day on which {{name}} is with you', { name }));
    if (repeats && desk.isGuest(child))
      throw refuse('repeats', 'During a respite, add each day by itself');
  }
}

type Details = ReturnType<typeof detailsOf>;
type Series = Pick<Appointment, 'seriesId' | 'rule'>;

type Texts = Pick<Appointment, 'writtenFor' | 'copies'>;

const newRow = (child: StayingChild, details: Details & Texts, series: Series): Appointment => ({
  ...{ id: randomUUID(), version: 1, childId: child.id, ...details, ...series },
  ...{ attendance: null, markedBy: null, outcome: null, endDate: null, removedWith: null },
  seriesDate: series.seriesId && details.date,
});

/** Sent twice, it adds once. A later day of a series that is on the calendar already is left out. */
export async function addAppointment(tx: Db, visit: ChildVisit, sent: NewAppointment) {
  const desk = await openDesk(tx, visit);
  const { id, attended } = sent;
  const [details, rule] = [detailsOf(sent), ruleOf(sent)];
  const [earlier] = await readAppointments(tx, (row) => is(row.id, id));
  if (earlier) {
    if (earlier.childId !== desk.child.id) throw idInUse();
    const seen = { ...desk.entryOf(desk.child, earlier), rule: earlier.rule };
    if (Object.keys(edited(seen, { ...details, rule })).length === 0) return;
    throw new Problem(409, 'This was already saved, without your latest changes. Edit it instead.');
  }
  const children = [...new Set([desk.child.id, ...sent.siblingIds])].map((one) =>
    childOf(desk, one),
  );
  requireSound(desk, children, sent, sent.repeats);
  if (attended && sent.date > desk.today) throw refuse('date', NOT_YET);

  const series = { seriesId: rule && randomUUID(), rule };
  for (const child of children) {
    const taken = await takenDays(desk, child, details);
    if (taken.includes(sent.date)) throw onCalendar(child, sent);
    const texts = afterWriting(
      { date: sent.date, writtenFor: {}, copies: null },
      { ...details, outcome: null },
      child.stays,
      desk.homeFor(child, sent.date),
    );
    const rows = daysOf(sent)
      .filter((date) => !taken.includes(date))
      .map((date) => ({
        ...newRow(child, { ...details, ...texts, date }, series),
        ...(date === sent.date && child === desk.child && { id }),
        ...(date === sent.date &&
          attended && { attendance: 'Attended' as const, markedBy: desk.markedBy }),
      }));
    await insertRows(desk, child, rows);
  }
  await tellOthers(desk, 'added', children, { id, date: sent.date, days: daysOf(sent) });
}

/**
 * Lays an entry's series anew from its day on. A day that stays in it keeps its row, so one that was moved
 * or canceled still is. Returns those rows.
 */
async function layAnew(desk: Desk, held: Held, plan: Plan, changes: Partial<Details>) {
  const { child, row } = held;
  const later = await laterOf(desk, held);
  const first = changes.date ?? row.seriesDate ?? row.date;
  const days = daysOf(plan, first).filter((day) => day > first && day >= desk.today);
  const kept = later.filter(({ seriesDate }) => days.includes(seriesDate ?? ''));
  for (const dropped of later.filter((one) => !kept.includes(one)))
    await saveRow(desk, child, dropped, { endDate: desk.today });

  const rule = ruleOf(plan);
  const series = { seriesId: row.seriesId ?? (rule && randomUUID()), rule };
  // A new day is a copy of this one, so that each text stays its home's.
  const details = {
    ...{ ...detailsOf({ ...plan, ...row }), ...changes },
    ...afterWriting(row, { ...changes, outcome: null }, child.stays, desk.homeFor(child, row.date)),
  };
  delete details.copies?.outcome;
  const ours = [row, ...kept].map(({ id }) => id);
  const taken = [...(await takenDays(desk, child, details, ours)), details.date];
  const added = days.filter(
    (day) => !taken.includes(day) && !kept.some(({ seriesDate }) => seriesDate === day),
  );
  await insertRows(
    desk,
    child,
    added.map((date) => newRow(child, { ...details, date }, series)),
  );
  return { kept, series, seriesDate: series.seriesId && first };
}

const keepsPattern = ({ rule, until, date }: ReadAppointment, plan: Plan) =>
  Object.keys(
    edited(
      { rule, date, until: rule && until },
      { rule: ruleOf(plan), date: plan.date, until: plan.repeats ? plan.until : null },
    ),
  ).length === 0;

/** A series that is moved to another weekday takes its tick along, and keeps its last week. */
function followingMove(
  { rule, date, seriesDate, until }: ReadAppointment,
  change: AppointmentChange,
) {
  if (!rule || !change.andLater || change.date === date) return change;
  const from = seriesDate ?? date;
  const shift = (Date.parse(change.date) - Date.parse(from)) / 86_400_000;
  const left = edited(rule, { weekdays: change.weekdays }).weekdays === undefined;
  return {
    ...change,
    weekdays: left ? weekdaysAfterMove(change.weekdays, from, change.date) : change.weekdays,
    until:
      until && change.until === until && shift > 0 && shift < 7
        ? addDays(until, shift)
        : change.until,
  };
}

/** Staff have seen what is still withheld from the home, on the entry's day and maybe the later ones. */
async function waive(desk: Desk, { child, row: { id } }: Held, andLater: boolean) {
  for (const row of await readAppointments(desk.tx, (one) => is(one.id, id))) {
    const reader = { homeId: desk.homeFor(child, row.date), reaches: desk.reaches };
    for (const one of [row, ...(andLater ? await laterOf(desk, { child, row }) : [])])
      await saveRow(desk, child, one, { copies: afterWaiving(one, child.stays, reader) });
  }
}

/** Only what the person changed is changed, so a sibling or a later day keeps what is its own. The past is never touched. */
export async function changeAppointment(
  tx: Db,
  visit: ChildVisit,
  id: string,
  sent: AppointmentChange,
) {
  const desk = await openDesk(tx, visit);
  const held = await takeEntries(desk, id, sent);
  const [own] = held;
  const change = followingMove(own.row, sent);
  const changes = edited(desk.entryOf(own.child, own.row), detailsOf(change));
  const andLater = own.row.rule ? change.andLater : change.repeats;
  const isAnew = andLater && !keepsPattern(own.row, change);
  const isNews = isAnew || Object.keys(changes).length > 0;
  const waives = change.nothingMore && isAgency(visit.caller);
  if (!isNews && !waives) return;
  requireUnchanged(desk, held);
  if (held.some(({ row }) => row.endDate))
    throw new Problem(409, 'This was removed from the calendar. Bring it back first.');
  const children = held.map(({ child }) => child);
  requireSound(desk, children, sent, andLater);
  if (andLater && own.row.rule && [own.row.date, change.date].some((day) => day < desk.today))
    throw refuse('date', 'A series changes only from today on. Choose a day that is still to come');

  const { date: _, ...everyDay } = changes;
  const days = [];
  for (const one of held) {
    const { child, row } = one;
    if (isAhead({ ...row, ...changes }, desk.today)) throw refuse('date', NOT_YET);
    const laid = isAnew ? await layAnew(desk, one, change, changes) : undefined;
    const later = laid?.kept ?? (andLater ? await laterOf(desk, one) : []);
    if (row.attendance !== 'Canceled') await refuseTwin(desk, child, { ...row, ...changes });
    const marks = laid && { ...laid.series, seriesDate: laid.seriesDate };
    await saveRow(desk, child, row, { ...changes, ...marks });
    const homeId = desk.homeFor(child, row.date);
    for (const other of later)
      await saveRow(desk, child, other, { ...everyDay, ...laid?.series }, homeId);
    if (waives) await waive(desk, one, andLater);
    days.push(row.date, ...later.map(({ date }) => date), ...(laid ? daysOf(change) : []));
  }
  if (isNews)
    await tellOthers(desk, 'changed', children, { id: own.row.id, date: change.date, days });
}
