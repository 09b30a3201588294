import {
  allergyLines,
  dayOf,
  doseName,
  isInForce,
  slotsOn,
  timingWords,
  wasTaken,
  type Dose,
  type Overview,
} from '@hearth/children-contract';
import {
  addDays,
  clockAt,
  column,
  formatDay,
  formatTime,
  heading,
  inEnglish,
  type Block,
  type DocumentData,
} from '@hearth/contracts';
import type { MonthRecord } from './month-record';

const ELSEWHERE = 'X';
const letters = { Refused: 'R', Missed: 'M', 'Given elsewhere': 'E' } as const;
const KEY =
  'Initials: given by that person. X: given in another home, or by someone not named. R: refused. M: missed. E: given elsewhere. ?: due, and not recorded. Empty: no entry was asked for. *: see the notes.';

const when = ({ date, time }: { date: string; time: string }) =>
  `${formatDay(date)}, ${formatTime(time)}`;

/** Two letters or more, so that none reads as a code, and other ones for each person. */
function initialsOf(doses: Dose[]) {
  const initials = new Map<string, string>();
  for (const name of new Set(doses.flatMap(({ by }) => by ?? []))) {
    const [first = '', ...rest] = name.toUpperCase().match(/\p{L}+/gu) ?? [];
    const two = [...first][0] + ([...(rest.at(-1) ?? '')][0] ?? [...first][1] ?? '.');
    const taken = [...initials.values()].filter((one) => one.startsWith(two)).length;
    initials.set(name, taken ? `${two}${taken + 1}` : two);
  }
  return initials;
}

function remarksOn(dose: Dose) {
  return [
    dose.voidReason && `Struck out: ${dose.voidReason}`,
    dose.reason,
    dose.double && 'Possible double dose',
    dose.pastLimit && 'Past the limit of the order',
    dose.orderChanged && 'The order had changed',
    ...dose.addenda.map(
      ({ by, text, was }) =>
        `Addendum by ${by}: ${text}${was ? ` (it read: ${was.outcome}, ${when(was)})` : ''}`,
    ),
  ].filter((remark) => typeof remark === 'string');
}

/** A row for each time of each dose, as the dose was worded on the day. */
function gridOf(record: MonthRecord, days: string[], initials: Map<string, string>): Block {
  const rows = new Map<string, string[][]>();
  function mark(name: string, time: string | null, day: number, text?: string) {
    const key = `${name}\n${time ?? ''}`;
    const cells = rows.get(key) ?? days.map((): string[] => []);
    rows.set(key, cells);
    if (text) cells[day]?.push(text);
  }
  const markOf = (dose: Dose) =>
    (dose.outcome === 'Given'
      ? (initials.get(dose.by ?? '') ?? ELSEWHERE)
      : letters[dose.outcome]) +
    (dose.double || dose.pastLimit || dose.orderChanged || dose.addenda.length > 0 ? '*' : '');

  for (const [day, date] of days.entries()) {
    if (!record.inSight({ date })) continue;
    const { slots, others } = slotsOn(record, date, record.timeZone);
    const marked = new Set<Dose>();
    for (const { order, time, at, doses } of slots) {
      if (doses.length === 0) mark(doseName(order), time, day, at < Date.now() ? '?' : '');
      for (const dose of doses.filter((one) => !marked.has(one)))
        mark(doseName(dose), time, day, markOf(dose));
      for (const dose of doses) marked.add(dose);
    }
    for (const dose of others) mark(doseName(dose), dose.dueTime, day, markOf(dose));
  }
  if (rows.size === 0) return { kind: 'text', text: 'No dose was due or recorded.' };
  return {
    kind: 'table',
    grid: true,
    columns: [column('Dose', 5), ...days.map((_, day) => column(String(day + 1), 1))],
    rows: [...rows]
      .toSorted(([one], [other]) => one.localeCompare(other))
      .map(([key, cells]) => {
        const [, name, time] = /^(.*)\n(.*)$/s.exec(key) ?? [];
        return [
          `${name}\n${time ? formatTime(time) : 'No set time'}`,
          ...cells.map((marks) => marks.join('\n') || null),
        ];
      }),
  };
}

const titled = (title: string, columns: [string, number][], rows: (string | null)[][]): Block[] =>
  rows.length > 0
    ? [heading(title), { kind: 'table', columns: columns.map((one) => column(...one)), rows }]
    : [];

/** A month's medication record, to print. */
export function gridDocument(record: MonthRecord, child: Overview) {
  const { month, timeZone } = record;
  const days = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter(
    (day) => day.startsWith(month),
  );
  const doses = record.doses.filter((dose) => dayOf(dose).startsWith(month));
  const initials = initialsOf(doses);
  const orders = record.orders.filter((order) => days.some((day) => isInForce(order, day)));
  const monthName = new Date(`${month}-01`).toLocaleDateString('en-US', {
    ...{ month: 'long', year: 'numeric', timeZone: 'UTC' },
  });
  const signed = record.signatures.map(({ by, at, outdated }) => {
    const moment = clockAt(timeZone, new Date(at));
    return `Signed in the portal by ${by} on ${when(moment)}.${outdated ? ' Entries have been added or corrected since.' : ''}`;
  });

  const document: DocumentData = {
    title: 'Medication record',
    subtitle: `${child.name} (born ${formatDay(child.birthDate)}), ${monthName}`,
    landscape: true,
    blocks: [
      {
        kind: 'boxed',
        urgent: child.allergies.state !== 'none-known',
        lines: allergyLines(child.allergies),
      },
      gridOf(record, days, initials),
      { kind: 'text', label: 'Key', text: KEY },
      {
        kind: 'text',
        label: 'Who signed for each dose, with their own login unless it was imported',
        text: [...initials].map(([name, two]) => `${two}: ${name}`).join('. ') || null,
      },
      {
        kind: 'text',
        label: "Caregiver's signature for the month",
        text: signed.join('\n') || `\n${'_'.repeat(50)}   Date: ${'_'.repeat(20)}`,
      },
      ...titled(
        'Orders',
        [
          ['Medication', 2],
          ['When', 2],
          ['From', 1],
          ['Last day', 1],
          ['Prescribed by', 1.5],
          ['Consent', 2],
        ],
        orders.map((order) => [
          [doseName(order), order.route, order.pending && 'Not yet accepted by staff']
            .filter(Boolean)
            .join('\n'),
          timingWords(order, inEnglish),
          order.beginDate && formatDay(order.beginDate),
          order.endDate && formatDay(addDays(order.endDate, -1)),
          order.prescribedBy,
          order.psychotropic
            ? [order.consentBy, order.consentUntil && `through ${formatDay(order.consentUntil)}`]
                .filter(Boolean)
                .join(', ') || 'Not recorded'
            : null,
        ]),
      ),
      ...titled(
        'Notes, and doses with no set time',
        [
          ['When', 1.3],
          ['Dose', 2],
          ['What happened', 1],
          ['Recorded by', 1.2],
          ['Notes', 3.5],
        ],
        doses
          .filter((dose) => !dose.dueTime || !wasTaken(dose) || remarksOn(dose).length > 0)
          .map((dose) => [
            when(dose),
            doseName(dose),
            dose.outcome,
            dose.by,
            remarksOn(dose).join('\n') || null,
          ]),
      ),
      ...titled(
        'Counts',
        [
          ['When', 1.3],
          ['Medication', 2],
          ['What happened', 1],
          ['Pills or mL', 0.8],
          ['Expected', 0.8],
          ['Recorded by', 1.2],
          ['Notes', 2],
        ],
        record.counts.map((count) => [
          ...[when(count), doseName(count), count.kind, String(count.quantity)],
          ...[count.expected?.toString() ?? null, count.by],
          count.voidReason ? `Struck out: ${count.voidReason}` : count.note,
        ]),
      ),
    ],
  };
  return { name: 'Medication record', about: [child.name, month], document };
}
