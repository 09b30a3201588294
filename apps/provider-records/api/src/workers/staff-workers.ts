import { randomUUID } from 'node:crypto';
import { ANSWER_REQUESTS, can, type Role } from '@hearth/contracts';
import { workers } from '@hearth/provider-records-contract';
import type { RowVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { createRow, listRows } from '@hearth/server/sections';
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
  const staff = await db.query<StaffWorker[]>(
    `SELECT id, name, email, roles, (
       SELECT phone FROM provider_records.workers WHERE email = u.email AND phone IS NOT NULL
       ORDER BY begin_date DESC NULLS LAST, id LIMIT 1
     ) AS phone
     FROM gateway.published_users u WHERE member_id IS NULL AND NOT locked ORDER BY shared.plain(name), id`,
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
