import { randomUUID } from 'node:crypto';
import type { Value } from '@hearth/contracts';
import { publishedStaff } from '@hearth/gateway-contract';
import { workers, type WorkerLogin } from '@hearth/provider-records-contract';
import { todayOf, type RowVisit } from '@hearth/server/access';
import {
  and,
  is,
  isSet,
  lookUp,
  pick,
  plain,
  readAll,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { createRow, listRows } from '@hearth/server/sections';
import { sql, type Expression } from 'kysely';
import { workerRows } from '../own-rows';
import { tableOf } from '../tables';

/** The number that the families of a staff user's latest assignment see. */
export function phoneOf(userId: Expression<string>) {
  const assigned = workerRows();
  return scalar(
    select(pick(assigned, 'phone'))
      .from(assigned)
      .where(and(is(assigned.userId, userId), isSet(assigned.phone)))
      .orderBy(sql`${assigned.beginDate} DESC NULLS LAST, ${assigned.id}`)
      .limit(1),
  );
}

/** Whether a worker can sign in and do the work. */
export const loginOf = (userId: Expression<string | null>) =>
  sql<WorkerLogin>`CASE ${lookUp(publishedStaff, 'working', userId)} WHEN true THEN 'working' WHEN false THEN 'locked' ELSE 'none' END`;

/** The staff users who can be a home's worker. */
export function staffWorkers(db: Db) {
  const staff = rowsOf(publishedStaff);
  return readAll(
    db,
    select({
      ...pick(staff, 'id', 'name'),
      email: staff.email.$notNull(),
      phone: phoneOf(staff.id),
    })
      .from(staff)
      .where(staff.working)
      .orderBy(plain(staff.name))
      .orderBy(staff.id),
  );
}

/** Gives a new home its worker, unless an earlier try has. */
export async function assignFirstWorker(
  tx: Db,
  visit: RowVisit,
  userId: string,
  beginDate: Value = null,
) {
  if (beginDate && beginDate > todayOf(visit))
    throw refuse('workerSince', 'Enter a date that is not in the future');
  const user = (await staffWorkers(tx)).find(({ id }) => id === userId);
  if (!user) throw refuse('workerUserId', 'Choose a staff user who can answer families');
  const table = tableOf(workers);
  const { total } = await listRows(tx, table, visit, {
    sort: 'name',
    order: 'asc',
    page: 1,
    pageSize: 1,
  });
  const { name, email, phone } = user;
  if (total === 0)
    await createRow(tx, table, visit, { id: randomUUID(), name, email, phone, beginDate });
}
