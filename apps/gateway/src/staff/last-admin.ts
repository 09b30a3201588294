import { and, hasRows, lockFor, not, rowsOf, select, type Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { sql } from 'kysely';
import { User } from '../accounts/account.entities';
import { hasWayIn } from '../accounts/ways-in';

/** Makes a change, unless it would leave no Admin who can sign in. */
export async function keepingAnAdmin(tx: Db, change: () => Promise<unknown>): Promise<void> {
  await lockFor(tx, 'admins');
  await change();
  const user = rowsOf(User);
  const admins = select()
    .from(user)
    .where(and(sql`'Admin' = ANY(${user.roles})`, not(user.locked), hasWayIn(user)));
  if (!(await hasRows(tx, admins)))
    throw new Problem(422, 'This is the last Admin. Make someone else an Admin first.');
}
