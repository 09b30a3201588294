import { randomUUID } from 'node:crypto';
import type { Caller } from '@hearth/contracts';
import { audit, type Db } from '@hearth/server';
import { User } from './account.entities';

/** Those who may be signed in, as callers. A family's login ends when its member or its home does. */
export const CALLERS = `
  SELECT u.id, u.username, coalesce(member.name, u.name) AS name, u.email, u.roles,
    member.provider_id AS "providerId"
  FROM gateway.users u
  LEFT JOIN provider_records.published_members member ON member.id = u.member_id
  WHERE (u.member_id IS NULL OR member.active)`;

export async function findCaller(db: Db, userId: string): Promise<Caller | undefined> {
  const [caller] = await db.query<Caller[]>(`${CALLERS} AND u.id = $1`, [userId]);
  return caller;
}

/** `login` is a user name or an email address, in lower case. */
export function findUser(db: Db, login: string): Promise<User | null> {
  return db.findOneBy(User, [{ username: login }, { email: login }]);
}

export async function createUser(tx: Db, ip: string | null, user: Omit<User, 'id' | 'createdAt'>) {
  const id = randomUUID();
  await tx.insert(User, { ...user, id });
  const details = { roles: user.roles };
  await audit(tx, { caller: null, ip }, { action: 'user.create', subjectId: id, details });
  return id;
}
