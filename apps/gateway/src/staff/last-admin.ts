import { lockFor, type Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { ArrayContains, IsNull, Not } from 'typeorm';
import { User } from '../accounts/account.entities';

/** Makes a change, unless it would leave no Admin who can sign in. */
export async function keepingAnAdmin(tx: Db, change: () => Promise<unknown>): Promise<void> {
  await lockFor(tx, 'admins');
  await change();
  if (
    !(await tx.existsBy(User, {
      roles: ArrayContains(['Admin']),
      locked: false,
      passwordHash: Not(IsNull()),
    }))
  ) {
    throw new Problem(422, 'This is the last Admin. Make someone else an Admin first.');
  }
}
