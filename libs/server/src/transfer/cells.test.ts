import { format } from 'date-fns';
import fc from 'fast-check';
import { escapeCell, unescapeCell } from './escaping';
import { cellReader } from './read-cell';
import { readDate } from './read-date';

const seeded = { seed: 1, numRuns: 500 };

test('any day reads the same in each usual spelling', () => {
  const days = fc.date({ min: new Date(1900, 0, 2), max: new Date(2199, 0), noInvalidDate: true });
  const spellings = fc.constantFrom(
    'yyyy-MM-dd',
    'M/d/yyyy',
    'MM-dd-yyyy',
    'MMM d, yyyy',
    'EEEE, MMMM do, yyyy',
    'd-MMM-yyyy',
    'M/d/yyyy h:mm a',
  );
  fc.assert(
    fc.property(days, spellings, (day, spelling) => {
      expect(readDate(format(day, spelling))).toEqual({ value: format(day, 'yyyy-MM-dd') });
    }),
    seeded,
  );
});

test.each([
  ['3/4/24', 'either century'],
  ['03.04.2024', 'day or month first'],
  ['45369', 'day count'],
  ['2/30/2024', 'not a real date'],
])('%s is refused with the cause', (text, cause) => {
  expect(readDate(text).error).toContain(cause);
});

test('any text comes back from an export as it was, and is never a formula in it', () => {
  const texts = fc
    .array(fc.constantFrom("'", '=', '+', '-', '@', '1', '.', 'null', 'a'), { minLength: 1 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      const cell = escapeCell(text);
      expect(unescapeCell(cell)).toBe(text);
      expect(/^[=+@-]/.test(cell) && Number.isNaN(Number(cell))).toBe(false);
    }),
    seeded,
  );
});

test.each([
  ['time', '9:30 am', '09:30'],
  ['time', '3 P.M.', '15:00'],
  ['time', '13:05:00', '13:05'],
  ['time', '12:15 AM', '00:15'],
  ['money', '$1,204.50', 120_450],
  ['money', '19.99', 1999],
  ['number', '3E+00', 3],
  ['text', 'Nguye\u0302\u0303n\u00A0Linh', 'Nguyễn Linh'],
])('a %s written %s is read as %s', (kind, cell, value) => {
  expect(cellReader({ kind, label: '', min: 0, max: 99 }, {})(cell)).toEqual({ value });
});
