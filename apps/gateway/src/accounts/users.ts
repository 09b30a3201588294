import type { Caller } from '@hearth/contracts';
import { publishedUsers, staffNamed } from '@hearth/gateway-contract';
import { publishedMembers } from '@hearth/provider-records-contract';
import type { Actor } from '@hearth/server/access';
import { AgencySettings } from '@hearth/server/agency';
import { audit, type AuditEvent } from '@hearth/server/audit';
import {
  AGENCY_ZONE,
  and,
  brokenConstraint,
  coalesce,
  compare,
  hasRows,
  is,
  isNull,
  joinedOn,
  lockFor,
  lookUp,
  not,
  or,
  perhaps,
  pick,
  readAll,
  readFirst,
  readValue,
  rowsOf,
  scalar,
  select,
  TODAY,
  type Condition,
  type Db,
  type Operand,
  type Select,
  type Table,
} from '@hearth/server/database';
import { idInUse, Problem, refuse } from '@hearth/server/http';
import { raise } from '@hearth/server/outbox';
import { sql } from 'kysely';
import { ApiToken } from '../api-tokens/api-token.entity';
import { User } from './account.entities';

/** The login ended with its member or its home, which is open again. It waits for a new invitation. */
export const isLapsed = (userId: Operand<string>) => lookUp(publishedUsers, 'lapsed', userId);

/** An auditor's last day has passed. */
export const hasExpired = ({ auditUntil }: Table<User>) =>
  coalesce(compare(auditUntil, '<', TODAY), false);

/** Those who may be signed in, as callers. A family's login ends when its member or its home does. */
export function callers(which: (user: Table<User>) => Condition): Select<Caller> {
  const [user, member, agency] = [
    rowsOf(User),
    perhaps(rowsOf(publishedMembers)),
    rowsOf(AgencySettings),
  ];
  const needsTwoStep = and(
    isNull(user.memberId),
    not(user.twoStep),
    scalar(select(pick(agency, 'staffTwoStep')).from(agency)),
  );
  return select({
    ...pick(user, 'id', 'username', 'email', 'roles', 'language', 'memberId'),
    kind: sql<Caller['kind']>`CASE WHEN ${isNull(user.memberId)} THEN 'staff' ELSE 'family' END`,
    name: coalesce(member.name, user.name),
    providerId: member.providerId,
    agencyZone: AGENCY_ZONE,
    pending: sql<
      Caller['pending']
    >`CASE WHEN ${user.mustChangePassword} THEN 'password' WHEN ${needsTwoStep} THEN 'two-step' END`,
  })
    .from(user)
    .leftJoin(member, joinedOn(is(member.id, user.memberId)))
    .where(
      and(
        not(user.locked),
        not(hasExpired(user)),
        or(isNull(user.memberId), and(member.active, not(isLapsed(user.id)))),
        which(user),
      ),
    );
}

export const callersAt = (db: Db, address: string) =>
  readAll(
    db,
    callers(({ email }) => is(email, address)),
  );

export const findCaller = (db: Db, userId: string) =>
  readFirst(
    db,
    callers(({ id }) => is(id, userId)),
  );

/** `login` is a user name or an email address, in lower case. An address that is shared names nobody. */
export async function findUser(db: Db, login: string): Promise<User | null> {
  const users = await db.findBy(User, [{ username: login }, { email: login }]);
  if (users.length < 2) return users[0] ?? null;
  const [only, another] = await callersAt(db, login);
  return users.find(({ id }) => !another && id === only?.id) ?? null;
}

export const hasLapsed = async (db: Db, id: string) => (await readValue(db, isLapsed(id))) === true;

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
  const other = rowsOf(User);
  const sameHome = is(
    lookUp(publishedMembers, 'providerId', other.memberId),
    lookUp(publishedMembers, 'providerId', memberId),
  );
  return !(await hasRows(
    tx,
    select()
      .from(other)
      .where(
        and(is(other.email, email), compare(other.id, '<>', id), sql`${sameHome} IS NOT TRUE`),
      ),
  ));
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
  const providerId = await readValue(
    tx,
    lookUp(publishedMembers, 'providerId', lookUp(User, 'memberId', userId)),
  );
  await audit(tx, actor, { action, subjectId: userId, providerId, details });
}

export function refuseTaken(error: unknown): never {
  const constraint = brokenConstraint(error);
  if (constraint === 'users_username_key')
    throw refuse('username', 'Another login has this username');

  throw constraint ? new Problem(409, 'User account exists') : error;
}

export type NewUser = Pick<User, 'id' | 'username' | 'name' | 'email' | 'roles' | 'memberId'> &
  Partial<
    Pick<User, 'passwordHash' | 'supervisorId' | 'auditedHomeIds' | 'auditUntil' | 'choseChannels'>
  >;

export async function createUser(tx: Db, actor: Actor, user: NewUser): Promise<void> {
  if (!(await mayHaveAddress(tx, user, user.email))) throw addressTaken();
  // The browser makes the id, and the audit trail must not take a person for a program.
  if (await tx.existsBy(ApiToken, { id: user.id })) throw idInUse();
  await tx.insert(User, { ...user }).catch(refuseTaken);
  await auditUser(tx, actor, user.id, 'user.create', { roles: user.roles });
  if (!user.memberId) await raise(tx, staffNamed, { userId: user.id });
}
