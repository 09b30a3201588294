import { addDays } from '@hearth/contracts';
import fc from 'fast-check';
import { weekdays } from '../medications/sections';
import { repeatDays, weeksApart } from './repeats';

const DAY = 86_400_000;
const nameOf = (date) =>
  new Date(date).toLocaleDateString('en-US', { weekday: 'long', timeZone: 'UTC' });
const weekOf = (date) => Math.floor((Date.parse(date) / DAY + 4) / 7);

const series = fc.record({
  first: fc.integer({ min: 0, max: 4000 }).map((days) => addDays('2024-01-01', days)),
  length: fc.integer({ min: 0, max: 400 }),
  rule: fc.record({
    every: fc.constantFrom(...Object.keys(weeksApart)),
    weekdays: fc.subarray([...weekdays]),
  }),
});
const holds = (check) => fc.assert(fc.property(series, check), { seed: 20, numRuns: 150 });

test('a series has its first day, then just the chosen weekdays of every so many weeks, each once and in order', () =>
  holds(({ first, length, rule }) => {
    const chosen = rule.weekdays.length > 0 ? rule.weekdays : [nameOf(first)];
    const later = Array.from({ length }, (_, index) =>
      new Date(Date.parse(first) + (index + 1) * DAY).toISOString().slice(0, 10),
    ).filter(
      (day) =>
        (weekOf(day) - weekOf(first)) % weeksApart[rule.every] === 0 &&
        chosen.includes(nameOf(day)),
    );
    expect(repeatDays(first, rule, addDays(first, length))).toEqual([first, ...later]);
  }));

test('laid anew from any of its days, a series has the same days from there on', () =>
  holds(({ first, length, rule }) => {
    const last = addDays(first, length);
    const days = repeatDays(first, rule, last);
    const middle = days.length >> 1;
    expect(repeatDays(days[middle], rule, last)).toEqual(days.slice(middle));
  }));

test('neither clock change drops or doubles a Sunday', () => {
  const weekly = { every: 'Every week', weekdays: [] };
  expect(repeatDays('2027-03-07', weekly, '2027-03-21')).toEqual([
    '2027-03-07',
    '2027-03-14',
    '2027-03-21',
  ]);
  expect(repeatDays('2027-10-31', weekly, '2027-11-20')).toEqual([
    '2027-10-31',
    '2027-11-07',
    '2027-11-14',
  ]);
});
