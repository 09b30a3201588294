import { format } from 'date-fns';
import fc from 'fast-check';
import { escapeCell } from './escaping';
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
    .array(
      fc.constantFrom("'", '=', '+', '-', '@', '1', '.', 'null', 'a', 'N/A', '"', '#REF!', 'E+1'),
      { minLength: 1 },
    )
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      const cell = escapeCell(text);
      expect(cellReader({ kind: 'text', label: '' }, {})(cell)).toEqual({ value: text });
      expect(cellReader({ kind: 'text', label: '', isId: true }, {})(cell).error).toBeUndefined();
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

const read = (field, cell, inKey) =>
  cellReader({ label: '', min: 0, max: 99, ...field }, {}, inKey)(cell);
const [id, text, date, time] = [
  { kind: 'text', isId: true },
  { kind: 'text' },
  { kind: 'date' },
  { kind: 'time' },
];

test.each([
  [id, '="004101"', '004101'],
  [id, "'004101", '004101'],
  [id, "'T-4101'", 'T-4101'],
  [id, '\t004101', '004101'],
  [{ kind: 'zip' }, '="02134"', '02134'],
  [{ kind: 'phone' }, '\u202D(316) 555-0142\u202C', '(316) 555-0142'],
  [{ kind: 'phone' }, "'3165550142", '(316) 555-0142'],
  [text, "'90s music", "'90s music"],
  [text, 'Na', 'Na'],
  [text, 'None', 'None'],
  [{ ...text, required: true }, 'N/A', 'N/A'],
  [{ kind: 'choice', options: ['None', 'Some'] }, 'none', 'None'],
  [date, "'1900-01-01", '1900-01-01'],
  [date, 'March 18, 2024 at 3 PM', '2024-03-18'],
  [date, '2024-03-18 13:30:00.0000000', '2024-03-18'],
  [time, '9:30', '09:30'],
  [time, '12:30', '12:30'],
  [time, '1:30 a.m.', '01:30'],
  [time, 'Noon', '12:00'],
  [time, '1899-12-30 13:30:00.000', '13:30'],
  [time, '13:30:00.0000000', '13:30'],
])('in %j, %j is %j', (field, cell, value) => {
  expect(read(field, cell)).toEqual({ value });
});

test.each([
  [
    date,
    [
      'N/A',
      'n/a',
      'none',
      '-',
      '\\N',
      '1900-01-01 00:00:00.000',
      '1/1/1900',
      '1/0/1900',
      '12/31/9999',
      '9999-12-31T23:59:59Z',
      '0000-00-00',
      '1753-01-01',
      '0001-01-01T00:00:00',
    ],
  ],
  [{ kind: 'money' }, [' $ -   ', '$-', '—', 'NaN']],
  [{ kind: 'email' }, ['N/A', 'NA', 'None']],
  [id, ['N/A', '=""', '(null)']],
  [text, ['N/A', '--', '(blank)']],
])('in %j, the ways to write "none" are empty', (field, cells) => {
  expect(cells.map((cell) => read(field, cell))).toEqual(cells.map(() => ({ value: null })));
});

test('text that tells rows apart stays, so that a row loaded before is found again', () => {
  expect(read(text, 'N/A', true)).toEqual({ value: 'N/A' });
});

test.each([
  [time, '1:30', 'AM or PM'],
  [time, '04:15:00', 'AM or PM'],
  [time, '13:30Z', "the home's clock"],
  [id, '1E+15', 'rounded'],
  [{ ...id, required: true }, 'N/A', 'Fill this in'],
  [text, '#N/A', 'spreadsheet error'],
])('in %j, %j is refused', (field, cell, cause) => {
  expect(read(field, cell).error).toContain(cause);
});
