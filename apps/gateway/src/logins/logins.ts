import { staffNamed, type Login } from '@hearth/gateway-contract';
import { publishedMembers } from '@hearth/provider-records-contract';
import type { Actor, HomeVisit, Visit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  countRows,
  is,
  isNull,
  iso,
  isSet,
  joinedOn,
  lateral,
  lockFor,
  not,
  NOW,
  or,
  perhaps,
  pick,
  readOne,
  rowsOf,
  scalar,
  select,
  updateVersion,
  type Db,
  type Select,
  type Table,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { deliveryState, OutboxEntry, payloadText, raise } from '@hearth/server/outbox';
import { changesTo } from '@hearth/server/sections';
import { sql, type Expression } from 'kysely';
import { mailLink } from '../accounts/account-mail';
import { Link, User } from '../accounts/account.entities';
import { followEmailChange } from '../accounts/credentials';
import {
  addressTaken,
  auditUser,
  createUser,
  hasExpired,
  isLapsed,
  mayHaveAddress,
  refuseTaken,
  userForChange,
  type NewUser,
} from '../accounts/users';
import { hasWayIn, mayUsePassword } from '../accounts/ways-in';
import { Passkey } from '../passkeys/passkey.entity';
import { Session } from '../sessions/session.entities';
import { isRunning } from '../sessions/sessions';

/** A login's newest invitation or reset link that works. */
export function newestLink(user: Table<User>) {
  const link = rowsOf(Link);
  const works = and(
    compare(link.purpose, '<>', 'email'),
    isNull(link.usedWith),
    compare(link.expiresAt, '>', NOW),
    not(isLapsed(user.id)),
  );
  return lateral(
    select(pick(link, 'purpose', 'mailId'))
      .from(link)
      .where(and(is(link.userId, user.id), works))
      .orderBy(link.expiresAt, 'desc')
      .limit(1),
  );
}

function lastRefusalAt(address: Expression<string | null>) {
  const mail = rowsOf(OutboxEntry);
  return scalar(
    select(pick(mail, 'lastError'))
      .from(mail)
      .where(
        and(is(mail.stopped, 'refused'), isNull(mail.doneAt), is(payloadText(mail, 'to'), address)),
      )
      .orderBy(mail.createdAt, 'desc')
      .limit(1),
  );
}

function passkeysOf({ id }: Table<User>) {
  const passkey = rowsOf(Passkey);
  return sql<number>`(SELECT count(*)::integer FROM ${passkey} WHERE ${is(passkey.userId, id)})`;
}

function ownDevicesOf({ id }: Table<User>) {
  const session = rowsOf(Session);
  return scalar(
    select({ count: countRows() })
      .from(session)
      .where(
        and(
          is(session.userId, id),
          or(and(session.ownDevice, isRunning(session)), isSet(session.pushEndpoint)),
        ),
      ),
  ).$notNull();
}

/** Logins as staff see them: a home's or, with none, the staff's own. */
export function loginsOf(providerId: string | null, user = rowsOf(User)): Select<Login> {
  const [member, link, mail] = [
    perhaps(rowsOf(publishedMembers)),
    perhaps(newestLink(user)),
    perhaps(rowsOf(OutboxEntry)),
  ];
  return select({
    ...pick(user, 'id', 'version', 'username', 'email', 'roles', 'securityQuestion', 'twoStep'),
    name: coalesce(member.name, user.name),
    ssoEmail: user.ssoEmail,
    passkeys: passkeysOf(user),
    ownDevices: ownDevicesOf(user),
    lastSignInAt: iso(user.lastSignInAt),
    mailId: link.mailId,
    delivery: deliveryState(mail),
    refusal: lastRefusalAt(user.email),
    status: sql<Login['status']>`CASE WHEN ${user.locked} THEN 'locked'
      WHEN NOT ${member.active} OR ${hasExpired(user)} THEN 'ended'
      WHEN ${isLapsed(user.id)} THEN 'uninvited'
      WHEN ${user.mustChangePassword} THEN 'temporary'
      WHEN ${hasWayIn(user)} THEN 'active'
      WHEN ${mayUsePassword(user)} IS NOT TRUE THEN CASE WHEN ${isSet(user.lastSignInAt)} THEN 'active' ELSE 'invited' END
      WHEN ${isSet(link.purpose)} THEN 'invited'
      ELSE 'uninvited' END`,
  })
    .from(user)
    .leftJoin(member, joinedOn(is(member.id, user.memberId)))
    .leftJoin(link, joinedOn())
    .leftJoin(mail, joinedOn(is(mail.id, link.mailId)))
    .where(providerId ? is(member.providerId, providerId) : isNull(user.memberId));
}

/** Under a home, only that home's logins are found. Anywhere else, only staff's. */
export function getLogin(db: Db, visit: Visit | HomeVisit, id: string): Promise<Login> {
  const user = rowsOf(User);
  return readOne(db, loginsOf('home' in visit ? visit.home.id : null, user).where(is(user.id, id)));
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
  }: Pick<User, 'version' | 'username' | 'email'> &
    Partial<Pick<User, 'name' | 'roles' | 'supervisorId' | 'auditedHomeIds' | 'auditUntil'>>,
): Promise<void> {
  const user = await userForChange(tx, id);
  const changes = changesTo(user, entered);
  if (Object.keys(changes).length === 0) return;
  if (!(await mayHaveAddress(tx, user, entered.email))) throw addressTaken();
  await updateVersion(tx, User, { id, version }, entered).catch(refuseTaken);
  await followEmailChange(tx, user, entered.email);
  if (changes['name']) await raise(tx, staffNamed, { userId: id });
  // The ids among them get entries of their own, with names.
  const told = Object.entries(changes).filter(
    ([name]) => !['supervisorId', 'auditedHomeIds'].includes(name),
  );
  if (told.length > 0) await auditUser(tx, visit, id, 'user.update', Object.fromEntries(told));
}
