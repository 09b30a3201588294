import { randomUUID } from 'node:crypto';
import {
  planFields,
  repeatDays,
  SERIES_DAYS,
  wordNames,
  type AppointmentChange,
  type NewAppointment,
  type RepeatRule,
} from '@hearth/children-contract';
import { addDays, phrased, ruleErrors, type ValuesOf } from '@hearth/contracts';
import type { ChildVisit } from '@hearth/server/access';
import { is, type Db } from '@hearth/server/database';
import { idInUse, invalid, Problem, refuse } from '@hearth/server/http';
import { isAhead, NOT_YET, type Appointment } from './appointment-table';
import { entryFor, readAppointments, type ReadAppointment } from './entries';
import {
  childOf,
  edited,
  insertRows,
  laterOf,
  openDesk,
  requireVersion,
  saveRow,
  takeEntries,
  type Desk,
  type Held,
} from './saving';
import type { StayingChild } from './standing';
import { tellOthers } from './tell-others';
import { onCalendar, refuseTwin, takenDays } from './twins';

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

const seenOf = (desk: Desk, { child, row }: Held) =>
  entryFor(row, child.stays, desk.homeFor(child, row.date));

type Details = ReturnType<typeof detailsOf>;
type Series = Pick<Appointment, 'seriesId' | 'rule'>;

function newRow(desk: Desk, child: StayingChild, details: Details, series: Series): Appointment {
  const homeId = desk.homeFor(child, details.date);
  return {
    ...{ id: randomUUID(), version: 1, childId: child.id, ...details, ...series },
    ...{ attendance: null, outcome: null, endDate: null, removedWith: null },
    seriesDate: series.seriesId && details.date,
    writtenFor: Object.fromEntries(wordNames.map((name) => [name, homeId])),
  };
}

/** Sent twice, it adds once. A later day of a series that is on the calendar already is left out. */
export async function addAppointment(tx: Db, visit: ChildVisit, sent: NewAppointment) {
  const desk = await openDesk(tx, visit);
  const { id, attended } = sent;
  const [details, rule] = [detailsOf(sent), ruleOf(sent)];
  const [earlier] = await readAppointments(tx, (row) => is(row.id, id));
  if (earlier) {
    if (earlier.childId !== desk.child.id) throw idInUse();
    const seen = { ...seenOf(desk, { child: desk.child, row: earlier }), rule: earlier.rule };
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
    if (taken.includes(sent.date)) throw onCalendar(child, sent.date);
    const rows = daysOf(sent)
      .filter((date) => !taken.includes(date))
      .map((date) => ({
        ...newRow(desk, child, { ...details, date }, series),
        ...(date === sent.date && child === desk.child && { id }),
        ...(date === sent.date && attended && { attendance: 'Attended' as const }),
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
  const details = { ...detailsOf({ ...plan, ...seenOf(desk, held), kind: row.kind }), ...changes };
  const ours = [row, ...kept].map(({ id }) => id);
  const taken = [...(await takenDays(desk, child, details, ours)), details.date];
  const added = days.filter(
    (day) => !taken.includes(day) && !kept.some(({ seriesDate }) => seriesDate === day),
  );
  await insertRows(
    desk,
    child,
    added.map((date) => newRow(desk, child, { ...details, date }, series)),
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

/** Only what the person changed is changed, so a sibling or a later day keeps what is its own. The past is never touched. */
export async function changeAppointment(
  tx: Db,
  visit: ChildVisit,
  id: string,
  change: AppointmentChange,
) {
  const desk = await openDesk(tx, visit);
  const held = await takeEntries(desk, id, change.alongWith);
  const [own] = held;
  const changes = edited(seenOf(desk, own), detailsOf(change));
  const andLater = own.row.rule ? change.andLater : change.repeats;
  const isAnew = andLater && !keepsPattern(own.row, change);
  if (!isAnew && Object.keys(changes).length === 0) return;
  requireVersion(own, change.version);
  if (held.some(({ row }) => row.endDate))
    throw new Problem(409, 'This was removed from the calendar. Bring it back first.');
  const children = held.map(({ child }) => child);
  requireSound(desk, children, change, andLater);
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
    for (const other of later) await saveRow(desk, child, other, { ...everyDay, ...laid?.series });
    days.push(row.date, ...later.map(({ date }) => date), ...(laid ? daysOf(change) : []));
  }
  await tellOthers(desk, 'changed', children, { id: own.row.id, date: change.date, days });
}
