import { ageOn } from './calendar';
import { dateIn } from './dates';

test('late in the evening, two homes can be on different days', () => {
  const at = new Date('2026-03-02T06:30:00Z');
  expect([dateIn('America/Chicago', at), dateIn('America/Denver', at)]).toEqual([
    '2026-03-02',
    '2026-03-01',
  ]);
});

test.each([
  ['2015-06-26', '2026-06-25', 10],
  ['2015-06-26', '2026-06-26', 11],
  ['2016-02-29', '2026-02-28', 9],
  ['2016-02-29', '2026-03-01', 10],
])('born %s, on %s a person is %i', (born, today, age) => expect(ageOn(born, today)).toBe(age));
