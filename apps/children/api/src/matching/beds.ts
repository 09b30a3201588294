import { ageOn, monthsOld } from '@hearth/contracts';
import type { StateRule } from '@hearth/server/agency';
import { respitesOverlap } from '../placements/rules';
import { say, type Needs, type Candidate, type Wanted } from './candidate';

/** Each limit that counts this child, with the room that it has left for them. */
function limits(child: Needs, home: Candidate, rule: StateRule, placed: string[]) {
  const { today, state } = home;
  const own = home.ownChildren.filter((born) => !born || ageOn(born, today) < 16);
  const alone = home.caregivers === 1;
  const fostered = placed.length;
  const younger = (months: number) =>
    monthsOld(child.birthDate, today) < months
      ? [...own, ...placed].filter((born) => born && monthsOld(born, today) < months).length
      : undefined;
  const wished = home.preferences.flatMap(({ capacity }) => capacity ?? []);
  const all: [limit: number | null, taken: number | undefined, text: string][] = [
    [home.capacity, fostered, 'Full: its license allows {{limit}}'],
    [
      wished.length > 0 ? Math.max(...wished) : null,
      fostered,
      'Full: the family asked for at most {{limit}}',
    ],
    [rule.maxFosterChildren, fostered, 'Full: {{state}} allows {{limit}} foster children'],
    [
      (alone ? rule.oneParentMaxChildren : null) ?? rule.maxChildren,
      fostered + own.length,
      'Full: {{state}} allows this home {{limit}} children in all',
    ],
    [
      rule.maxUnder18Months,
      younger(18),
      'Full: {{state}} allows {{limit}} children under 18 months',
    ],
    [
      (alone ? rule.oneParentMaxUnderSix : null) ?? rule.maxUnderSix,
      younger(72),
      'Full: {{state}} allows this home {{limit}} children under six',
    ],
  ];
  return all.flatMap(([limit, taken, text]) =>
    limit === null || taken === undefined
      ? []
      : { room: limit - taken, warning: say(text, { limit, state }) },
  );
}

/** The birth dates of the children who need a bed on a day. A placement holds its bed from when it is entered. */
function placedOn(day: string, stays: Candidate['stays']): string[] {
  const night = { beginDate: day, endDate: day };
  const arriving = stays.filter(({ beginDate }) => beginDate === day);
  const there = stays.filter(
    (stay) =>
      stay.kind === 'Primary' ||
      (respitesOverlap(night, stay) &&
        // One who leaves that day hands the bed to whoever arrives.
        (stay.endDate !== day || arriving.every((other) => respitesOverlap(other, stay)))),
  );
  return [...new Map(there.map(({ childId, birthDate }) => [childId, birthDate])).values()];
}

/**
 * The free beds on the fullest day of a respite, or on the first day of a placement. A placement has no
 * last day, so a later respite that it would crowd is a note and no warning.
 */
export function bedsFor(child: Needs, home: Candidate, rule: StateRule, wanted: Wanted) {
  const roomOn = (day: string, stays: Candidate['stays']) =>
    limits(child, home, rule, placedOn(day, stays));
  const beginDate = wanted.beginDate > home.today ? wanted.beginDate : home.today;
  const endDate =
    wanted.kind === 'Respite' && wanted.endDate && wanted.endDate > beginDate
      ? wanted.endDate
      : beginDate;
  const during = home.stays.filter(
    (stay) => stay.kind === 'Primary' || respitesOverlap({ beginDate, endDate }, stay),
  );
  const laterDays = (stays: Candidate['stays']) =>
    stays.flatMap((stay) =>
      stay.kind === 'Respite' && stay.beginDate > beginDate ? stay.beginDate : [],
    );

  const rooms = [beginDate, ...laterDays(during)].flatMap((day) => roomOn(day, during));
  const full = new Map(
    rooms.filter(({ room }) => room < 1).map(({ warning }) => [warning.text, warning]),
  );
  const [date] = laterDays(wanted.kind === 'Primary' && full.size === 0 ? home.stays : [])
    .filter((day) => roomOn(day, home.stays).some(({ room }) => room < 1))
    .toSorted();
  return {
    beds: Math.min(...rooms.map(({ room }) => room)),
    warnings: [...full.values()],
    notes: date
      ? [say('It would have no bed for the respite that is booked from {{date, day}}', { date })]
      : [],
  };
}
