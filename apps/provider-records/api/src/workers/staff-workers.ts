import { randomUUID } from 'node:crypto';
import { ANSWER_REQUESTS, can, type Role } from '@hearth/contracts';
import { publishedUsers } from '@hearth/gateway-contract';
import { workers } from '@hearth/provider-records-contract';
import type { RowVisit } from '@hearth/server/access';
import {
  and,
  is,
  isNull,
  isSet,
  not,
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
import { sql } from 'kysely';
import { ownRows } from '../own-rows';
import { tableOf } from '../tables';

interface StaffWorker {
  id: string;
  name: string;
  email: string;
  /** The number that the families of their latest assignment see. */
  phone: string | null;
  roles: Role[];
}

/** The staff users who can be a home's worker. */
export async function staffWorkers(db: Db): Promise<StaffWorker[]> {
  const [login, assigned] = [rowsOf(publishedUsers), ownRows(workers)];
  const phone = select(pick(assigned, 'phone'))
    .from(assigned)
    .where(and(is(assigned.email, login.email), isSet(assigned.phone)))
    .orderBy(sql`${assigned.beginDate} DESC NULLS LAST, ${assigned.id}`)
    .limit(1);
  const staff = await readAll(
    db,
    select({
      ...pick(login, 'id', 'name', 'roles'),
      email: login.email.$notNull(),
      phone: scalar(phone),
    })
      .from(login)
      .where(and(isNull(login.memberId), not(login.locked)))
      .orderBy(plain(login.name))
      .orderBy(login.id),
  );
  return staff.filter((user) => can(user, ANSWER_REQUESTS));
}

/** Gives a new home its worker, unless an earlier try has. */
export async function assignFirstWorker(tx: Db, visit: RowVisit, userId: string) {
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
  if (total === 0) await createRow(tx, table, visit, { id: randomUUID(), name, email, phone });
}
