import type { Caller } from '@hearth/contracts';
import type { Actor } from '@hearth/server/access';
import { audit, type AuditEvent } from '@hearth/server/audit';
import { brokenConstraint, lockFor, type Db } from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { User } from './account.entities';

/** The login `u` ended with its member or its home, which is open again. It waits for a new invitation. */
export const LAPSED = '(SELECT lapsed FROM gateway.published_users WHERE id = u.id)';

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
  WHERE NOT u.locked AND (u.member_id IS NULL OR (member.active AND NOT ${LAPSED}))`;

export async function findCaller(db: Db, userId: string): Promise<Caller | undefined> {
  const [caller] = await db.query<Caller[]>(`${CALLERS} AND u.id = $1`, [userId]);
  return caller;
}

/** `login` is a user name or an email address, in lower case. An address that is shared names nobody. */
export async function findUser(db: Db, login: string): Promise<User | null> {
  const users = await db.findBy(User, [{ username: login }, { email: login }]);
  if (users.length < 2) return users[0] ?? null;
  const [only, another] = await db.query<Caller[]>(`${CALLERS} AND u.email = $1`, [login]);
  return users.find(({ id }) => !another && id === only?.id) ?? null;
}

export const hasLapsed = async (db: Db, id: string) =>
  (await db.query<unknown[]>(`SELECT FROM gateway.users u WHERE id = $1 AND ${LAPSED}`, [id]))
    .length > 0;

/** A user as they are once any other change to them has committed. */
export async function userForChange(tx: Db, id: string): Promise<User> {
  await lockFor(tx, id);
  return tx.findOneByOrFail(User, { id });
}

/** Whether a login may have this address: no other has it, or only those of the same home. */
export async function mayHaveAddress(
  tx: Db,
  { id, memberId }: Pick<User, 'id' | 'memberId'>,
  email: string | null,
) {
  if (!email) return true;
  await lockFor(tx, 'login addresses');
  const home = (member: string) =>
    `(SELECT provider_id FROM provider_records.published_members WHERE id = ${member})`;
  const strangers = await tx.query<unknown[]>(
    `SELECT FROM gateway.users u WHERE email = $3 AND id <> $1 AND (${home('u.member_id')} = ${home('$2')}) IS NOT TRUE`,
    [id, memberId, email],
  );
  return strangers.length === 0;
}

export const addressTaken = () => refuse('email', 'Another login has this email address');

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

  throw constraint ? new Problem(409, 'User account exists') : error;
}

export type NewUser = Pick<User, 'id' | 'username' | 'name' | 'email' | 'roles' | 'memberId'> & {
  passwordHash?: string;
};

export async function createUser(tx: Db, actor: Actor, user: NewUser): Promise<void> {
  if (!(await mayHaveAddress(tx, user, user.email))) throw addressTaken();
  await tx.insert(User, { ...user }).catch(refuseTaken);
  await auditUser(tx, actor, user.id, 'user.create', { roles: user.roles });
}
