import type { Login } from '@hearth/gateway-contract';
import type { Actor, HomeVisit, Visit } from '@hearth/server/access';
import { iso, lockFor, updateVersion, type Db } from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';
import { DELIVERY } from '@hearth/server/outbox';
import { changesTo } from '@hearth/server/sections';
import { mailLink } from '../accounts/account-mail';
import { User } from '../accounts/account.entities';
import { followEmailChange } from '../accounts/credentials';
import {
  addressTaken,
  auditUser,
  createUser,
  LAPSED,
  mayHaveAddress,
  refuseTaken,
  userForChange,
  type NewUser,
} from '../accounts/users';

/** Joins the login `u` to its newest invitation or reset `link` that works, and that to its `mail`. */
export const WITH_LINK = `
  LEFT JOIN LATERAL (
    SELECT purpose, mail_id FROM gateway.links
    WHERE user_id = u.id AND purpose <> 'email' AND used_with IS NULL AND expires_at > now() AND NOT ${LAPSED}
    ORDER BY expires_at DESC LIMIT 1
  ) link ON true
  LEFT JOIN shared.outbox mail ON mail.id = link.mail_id`;

/** Logins as staff see them. `$1` is a home's id, or null for the staff's own. */
export const LOGINS = `
  SELECT u.id, u.version, u.username, coalesce(member.name, u.name) AS name, u.email, u.roles,
    u.security_question AS "securityQuestion", u.two_step AS "twoStep", ${iso('u.last_sign_in_at')} AS "lastSignInAt",
    link.mail_id AS "mailId", ${DELIVERY} AS delivery,
    (SELECT last_error FROM shared.outbox WHERE stopped = 'refused' AND done_at IS NULL AND payload ->> 'to' = u.email
     ORDER BY created_at DESC LIMIT 1) AS refusal,
    CASE
      WHEN u.locked THEN 'locked'
      WHEN NOT member.active THEN 'ended'
      WHEN ${LAPSED} THEN 'uninvited'
      WHEN u.must_change_password THEN 'temporary'
      WHEN u.password_hash IS NOT NULL THEN 'active'
      WHEN link.purpose IS NOT NULL THEN 'invited'
      ELSE 'uninvited'
    END AS status
  FROM gateway.users u
  LEFT JOIN provider_records.published_members member ON member.id = u.member_id ${WITH_LINK}
  WHERE CASE WHEN $1::uuid IS NULL THEN u.member_id IS NULL ELSE member.provider_id = $1 END`;

/** Under a home, only that home's logins are found. Anywhere else, only staff's. */
export async function getLogin(db: Db, visit: Visit | HomeVisit, id: string): Promise<Login> {
  const [login] = await db.query<Login[]>(`${LOGINS} AND u.id = $2`, [
    'home' in visit ? visit.home.id : null,
    id,
  ]);
  return found(login);
}

/** Creates a login and, if it has an address, invites its owner. Sent twice, it does so once. */
export async function inviteUser(
  tx: Db,
  secretKey: string,
  actor: Actor,
  user: NewUser,
): Promise<void> {
  await lockFor(tx, user.id);
  const earlier = await tx.findOneBy(User, { id: user.id });
  if (earlier && Object.keys(changesTo(earlier, user)).length === 0) return;
  if (earlier) throw new Problem(409, 'User account exists');
  await createUser(tx, actor, user);
  if (user.email) await mailLink(tx, secretKey, 'invitation', { ...user, email: user.email });
}

export async function changeLogin(
  tx: Db,
  visit: Visit,
  id: string,
  {
    version,
    ...entered
  }: Pick<User, 'version' | 'username' | 'email'> & Partial<Pick<User, 'name' | 'roles'>>,
): Promise<void> {
  const user = await userForChange(tx, id);
  const changes = changesTo(user, entered);
  if (Object.keys(changes).length === 0) return;
  if (!(await mayHaveAddress(tx, user, entered.email))) throw addressTaken();
  await updateVersion(tx, User, { id, version }, entered).catch(refuseTaken);
  await followEmailChange(tx, user, entered.email);
  await auditUser(tx, visit, id, 'user.update', changes);
}
