import { queryAt, sourceOf } from '@hearth/testing';
import { sql } from 'kysely';

let trainingYear, select;
beforeAll(async () => {
  ({ trainingYear } = await sourceOf(import.meta.dirname, 'training-years.ts'));
  ({ select } = await sourceOf(process.cwd(), 'libs/server/src/database/select.ts'));
});

test.each([
  // What, today, the license's first and last day, the end of the one before, and the year: after, due.
  [
    'a license of one year',
    '2026-06-01',
    '2026-01-01',
    '2026-12-31',
    null,
    '2025-12-31',
    '2026-12-31',
  ],
  [
    'the first of two years',
    '2026-06-01',
    '2026-01-01',
    '2027-12-31',
    null,
    '2025-12-31',
    '2026-12-31',
  ],
  ['its last day', '2026-12-31', '2026-01-01', '2027-12-31', null, '2025-12-31', '2026-12-31'],
  ['the day after', '2027-01-01', '2026-01-01', '2027-12-31', null, '2026-12-31', '2027-12-31'],
  ['a long first year', '2026-02-01', '2026-01-01', '2027-06-30', null, '2025-12-31', '2027-06-30'],
  ['a short license', '2026-08-01', '2026-07-01', '2026-12-31', null, '2025-12-31', '2026-12-31'],
  [
    'a short renewal',
    '2026-08-01',
    '2026-07-01',
    '2026-12-31',
    '2026-06-30',
    '2026-06-30',
    '2026-12-31',
  ],
  ['no first day', '2026-06-01', null, '2028-03-31', null, '2026-03-31', '2027-03-31'],
  ['a leap day', '2026-06-01', '2025-03-01', '2028-02-29', null, '2026-02-28', '2027-02-28'],
  ['a lapsed license', '2027-03-01', '2026-01-01', '2026-12-31', null, '2025-12-31', '2026-12-31'],
])('the training year of %s', async (_what, today, begins, ends, earlierEnd, after, due) => {
  const year = trainingYear(...[today, begins, ends, earlierEnd].map((day) => sql`${day}::date`));
  const query = select({ after: sql`${year.after}::text`, due: sql`${year.coming.due}::text` })
    .from(year.coming)
    .compile();
  const server = process.env.HEARTH_TEST_DATABASE.replace(/\w+$/, 'template1');
  expect(await queryAt(server, query.sql, query.parameters)).toEqual([{ after, due }]);
});
