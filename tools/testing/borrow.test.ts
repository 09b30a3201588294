import pg from 'pg';
import { borrowPortal } from './borrow';

test('what was still being saved as one test ended does not reach the next', async () => {
  const last = await borrowPortal();
  await last.stop();
  const late = new pg.Client(last.databaseUrl());
  await late.connect();
  await late.query(`BEGIN; INSERT INTO shared.chores (name, due_at) VALUES ('late', now())`);

  const borrowing = borrowPortal();
  await late.query('SELECT pg_sleep(1); COMMIT').finally(() => late.end());
  const next = await borrowing;
  await next.stop();
  expect(await next.query(`SELECT FROM shared.chores WHERE name = 'late'`)).toEqual([]);
});
