import { addDays, dateIn, timeIn } from '@hearth/contracts';
import fc from 'fast-check';
import { isHereOn, slotsOn } from './schedule';
import { withWarnings } from './warnings';

const zone = 'America/Chicago';
const order = (more) => ({
  ...{ id: 'a', medication: 'Tramex', times: '08:00, 20:00', days: null, asNeeded: false },
  ...{ beginDate: null, endDate: null, earlierTimes: [], timedAt: '2020-01-01T00:00:00Z', ...more },
});
let made = 0;
const dose = (date, time, more) => ({
  ...{ id: String(made++), orderId: 'a', medication: 'Tramex', outcome: 'Given', by: 'Grace' },
  ...{ date, time, at: `${date}T${time}:00-06:00`, dueDate: null, dueTime: null, ...more },
});
const filled = (chart, date) =>
  slotsOn(chart, date, zone).slots.map(
    (slot) => `${slot.order.id} ${slot.time} ${slot.doses.length}`,
  );

const zones = fc.constantFrom(
  ...['America/Chicago', 'America/Denver', 'America/Phoenix', 'America/Anchorage'],
  ...['Pacific/Honolulu', 'America/Puerto_Rico', 'America/New_York'],
);
// Many lie in the hours that a clock skips or repeats.
const clock = fc
  .tuple(fc.oneof(fc.nat(23), fc.nat(3)), fc.constantFrom(0, 15, 30, 59))
  .map((parts) => parts.map((part) => String(part).padStart(2, '0')).join(':'));
const times = fc.uniqueArray(clock, { minLength: 1, maxLength: 6 }).map((all) => all.toSorted());
const firstDay = fc
  .tuple(fc.constantFrom('2026-03-08', '2026-11-01', '2027-03-14', '2028-02-29'), fc.nat(3))
  .map(([day, before]) => addDays(day, -before));
const weekOf = (first) => Array.from({ length: 5 }, (_, days) => addDays(first, days));
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 20, numRuns: 150 });

test('each day has each time once, on its own date, through any clock change', () =>
  holds(zones, times, firstDay, (timeZone, all, first) => {
    const chart = { orders: [order({ times: all.join(', ') })], doses: [] };
    for (const date of weekOf(first)) {
      const { slots } = slotsOn(chart, date, timeZone);
      expect(slots.map(({ time }) => time).toSorted()).toEqual(all);
      for (const { at, time } of slots) {
        expect(dateIn(timeZone, new Date(at))).toBe(date);
        const skipped = /-03-/.test(date) && time.startsWith('02');
        expect([time, skipped && time.replace('02', '03')]).toContain(
          timeIn(timeZone, new Date(at)),
        );
      }
    }
  }));

test('doses given when due fill their own slots and are no doubles, also as read in another zone', () =>
  holds(zones, zones, times, firstDay, (timeZone, readIn, all, first) => {
    const orders = [order({ times: all.join(', ') })];
    const doses = weekOf(first)
      .flatMap((date) => slotsOn({ orders, doses: [] }, date, timeZone).slots)
      .map(({ date, time, at }) =>
        dose(date, time, { dueDate: date, dueTime: time, at: new Date(at).toISOString() }),
      );
    for (const date of weekOf(first)) {
      const { slots, others } = slotsOn({ orders, doses }, date, readIn);
      expect([slots.map((slot) => slot.doses.length), others]).toEqual([all.map(() => 1), []]);
    }
    expect(withWarnings({ orders, doses }, readIn).filter(({ double }) => double)).toEqual([]);
  }));

test('a change of dose leaves no day with both orders, or with neither', () =>
  holds(zones, firstDay, fc.nat(4), (timeZone, first, days) => {
    const day = addDays(first, days);
    const orders = [order({ endDate: day }), order({ id: 'b', beginDate: day })];
    for (const date of weekOf(first))
      expect(slotsOn({ orders, doses: [] }, date, timeZone).slots).toHaveLength(2);
  }));

const DAY = '2026-12-15';
const atEight = { dueDate: DAY, dueTime: '08:00' };

test("this morning's dose is not asked for again when the order changes at noon", () => {
  const orders = [
    order({ endDate: DAY }),
    order({ id: 'b', beginDate: DAY, times: '09:00, 20:00' }),
  ];
  expect(filled({ orders, doses: [dose(DAY, '08:05', atEight)] }, DAY)).toEqual([
    'b 09:00 1',
    'b 20:00 0',
  ]);
});

test('two strengths at one time are two doses', () => {
  const orders = [order({ times: '08:00' }), order({ id: 'b', strength: '2 mg', times: '08:00' })];
  const doses = [dose(DAY, '08:00', { ...atEight, orderId: 'b' })];
  expect(filled({ orders, doses }, DAY)).toEqual(['a 08:00 0', 'b 08:00 1']);
});

test("a dose given after midnight is the evening's", () => {
  const doses = [dose('2026-12-16', '00:20', { dueDate: DAY, dueTime: '20:00' })];
  expect(filled({ orders: [order({})], doses }, DAY)).toEqual(['a 08:00 0', 'a 20:00 1']);
});

test('an order asks for nothing from before it had times, and only on its days', () => {
  const timedAt = `${DAY}T15:00:00-06:00`;
  expect(filled({ orders: [order({ timedAt })], doses: [] }, DAY)).toEqual(['a 20:00 0']);
  const on = (days, date) => filled({ orders: [order({ days })], doses: [] }, date).length;
  expect([
    on('Tuesday', DAY),
    on('Monday', DAY),
    on('Weekdays', DAY),
    on('Weekdays', '2026-12-19'),
  ]).toEqual([2, 0, 2, 0]);
});

test('as-needed limits count the last 24 hours, over midnight', () => {
  const orders = [order({ asNeeded: true, times: null, dailyLimit: 2, leastGap: 4 })];
  const past = (...doses) =>
    withWarnings({ orders, doses }, zone).map(({ pastLimit }) => pastLimit);
  expect(past(dose(DAY, '10:00'), dose(DAY, '13:58'))).toEqual([false, true]);
  const two = [dose(DAY, '10:00'), dose(DAY, '14:00')];
  expect(past(...two, dose('2026-12-16', '09:00'))).toEqual([false, false, true]);
  expect(past(...two, dose('2026-12-16', '10:00'))).toEqual([false, false, false]);
});

test('a child on respite is in both homes on its first and last day', () => {
  const home = {
    stays: [{ beginDate: '2026-12-02', endDate: null }],
    away: [{ beginDate: '2026-12-04', endDate: '2026-12-06' }],
  };
  const days = [1, 2, 3, 4, 5, 6].filter((day) => isHereOn(home, `2026-12-0${day}`));
  expect(days).toEqual([2, 3, 4, 6]);
});

test('one order entered twice is one dose, and given under both it is a double', () => {
  const orders = [order({ times: '08:00' }), order({ id: 'b', times: '08:30' })];
  const doses = [dose(DAY, '08:00', atEight)];
  expect(filled({ orders, doses }, DAY)).toEqual(['a 08:00 1', 'b 08:30 1']);
  doses.push(dose(DAY, '08:30', { dueDate: DAY, dueTime: '08:30', orderId: 'b' }));
  expect(withWarnings({ orders, doses }, zone).map(({ double }) => double)).toEqual([true, true]);
});

describe('a change on the same day', () => {
  const changed = (more) => [
    order({ endDate: DAY }),
    order({ id: 'b', replacesId: 'a', beginDate: DAY, timedAt: `${DAY}T12:00:00-06:00`, ...more }),
  ];
  const doses = [dose(DAY, '08:05', atEight)];

  test('keeps what was given, also under another name', () =>
    expect(filled({ orders: changed({ medication: 'Brandol' }), doses }, DAY)).toEqual([
      'b 08:00 1',
      'b 20:00 0',
    ]));

  test('keeps asking for the dose that was open', () =>
    expect(filled({ orders: changed({}), doses: [] }, DAY)).toEqual(['b 08:00 0', 'b 20:00 0']));

  test("to the evening points to the morning's dose", () =>
    expect(slotsOn({ orders: changed({ times: '20:00' }), doses }, DAY, zone).slots).toMatchObject([
      { besides: doses },
    ]));
});
