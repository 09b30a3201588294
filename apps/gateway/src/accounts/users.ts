import type { Caller } from '@hearth/contracts';
import {
  audit,
  brokenConstraint,
  Problem,
  refuse,
  type Actor,
  type AuditEvent,
  type Db,
} from '@hearth/server';
import { User } from './account.entities';

/** Those who may be signed in, as callers. A family's login ends when its member or its home does. */
export const CALLERS = `
  SELECT u.id, u.username, coalesce(member.name, u.name) AS name, u.email, u.roles, u.language,
    member.provider_id AS "providerId", u.member_id AS "memberId",
    CASE
      WHEN u.must_change_password THEN 'password'
      WHEN u.member_id IS NULL AND NOT u.two_step AND (SELECT staff_two_step FROM shared.agency_settings) THEN 'two-step'
    END AS pending
  FROM gateway.users u
  LEFT JOIN provider_records.published_members member ON member.id = u.member_id
  WHERE NOT u.locked AND (u.member_id IS NULL OR member.active)`;

export async function findCaller(db: Db, userId: string): Promise<Caller | undefined> {
  const [caller] = await db.query<Caller[]>(`${CALLERS} AND u.id = $1`, [userId]);
  return caller;
}

/** `login` is a user name or an email address, in lower case. */
export function findUser(db: Db, login: string): Promise<User | null> {
  return db.findOneBy(User, [{ username: login }, { email: login }]);
}

/** Records something that was done to a login, under its home if it has one. */
export async function auditUser(
  tx: Db,
  actor: Actor,
  userId: string,
  action: AuditEvent['action'],
  details?: object,
) {
  const [member] = await tx.query<{ providerId: string }[]>(
    `SELECT m.provider_id AS "providerId" FROM gateway.users u
     JOIN provider_records.published_members m ON m.id = u.member_id WHERE u.id = $1`,
    [userId],
  );
  await audit(tx, actor, { action, subjectId: userId, providerId: member?.providerId, details });
}

export function refuseTaken(error: unknown): never {
  const constraint = brokenConstraint(error);
  if (constraint === 'users_username_key')
    throw refuse('username', 'Another login has this username');
  if (constraint === 'users_email_key')
    throw refuse('email', 'Another login has this email address');
  throw constraint ? new Problem(409, 'User account exists') : error;
}

export type NewUser = Pick<User, 'id' | 'username' | 'name' | 'email' | 'roles' | 'memberId'> & {
  passwordHash?: string;
};

export async function createUser(tx: Db, actor: Actor, user: NewUser): Promise<void> {
  await tx.insert(User, { ...user }).catch(refuseTaken);
  await auditUser(tx, actor, user.id, 'user.create', { roles: user.roles });
}
