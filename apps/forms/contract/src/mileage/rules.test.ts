import { addDays, formatCents, readCents, readNumber } from '@hearth/contracts';
import fc from 'fast-check';
import { isLate, milesInAll, rateOn, tripCents } from './rules';

const always = (...parts) => fc.assert(fc.property(...parts), { seed: 725, numRuns: 2000 });
const tenths = fc.integer({ min: 1, max: 15_000 });
const mills = fc.integer({ min: 1, max: 5000 });

test.each([
  [100, 725, 7250],
  [1, 725, 73],
  [0.1, 655, 7],
  [4.6, 725, 334],
  [0.1, 44, 0],
])('%d miles at %d thousandths of a dollar come to %d cents', (miles, rate, cents) => {
  expect(tripCents(miles, rate)).toBe(cents);
});

test('a trip is never off by more than half a cent, and an exact half goes up', () =>
  always(tenths, mills, fc.boolean(), (oneWay, rate, roundTrip) => {
    const exact = BigInt(oneWay) * BigInt(rate) * (roundTrip ? 2n : 1n);
    const cents = tripCents(milesInAll({ miles: oneWay / 10, roundTrip }), rate);
    const over = BigInt(cents) * 100n - exact;
    expect(over > -50n && over <= 50n).toBe(true);
  }));

test('any amount that is shown reads back as the same cents, also in parentheses', () =>
  always(fc.integer({ min: 1, max: 2_000_000_000 }), (cents) => {
    expect(readCents(formatCents(cents))).toBe(cents);
    expect(readCents(formatCents(-cents))).toBe(-cents);
    expect(readCents(`(${formatCents(cents)})`)).toBe(-cents);
  }));

test('numbers are read as people mean them, and a part of a cent is no amount', () => {
  expect(readNumber('1,204.5')).toBe(1204.5);
  expect(['$1,204.50', '(12.50)', '12,5', '1.005', 'ten'].map(readCents)).toEqual([
    120_450,
    -1250,
    1250,
    undefined,
    undefined,
  ]);
});

test('the rate is the latest that had begun on the day, in whatever order they are kept', () => {
  const rates = [
    { fromDate: '2025-01-01', mills: 700 },
    { fromDate: '2026-01-01', mills: 725 },
    { fromDate: '2026-07-01', mills: 760 },
  ];
  always(fc.shuffledSubarray(rates, { minLength: 3 }), (shuffled) => {
    const days = ['2024-12-31', '2025-12-31', '2026-06-30', '2026-07-01'];
    expect(days.map((day) => rateOn(shuffled, day)?.mills)).toEqual([undefined, 700, 725, 760]);
  });
});

test('day 180 is in time and day 181 is late, whatever the season', () =>
  always(fc.nat(3000), (days) => {
    const trip = addDays('2023-01-01', days);
    expect([180, 181].map((after) => isLate(trip, addDays(trip, after)))).toEqual([false, true]);
  }));
