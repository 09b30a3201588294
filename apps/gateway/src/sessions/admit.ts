import { randomUUID } from 'node:crypto';
import { isFamily, type Caller } from '@hearth/contracts';
import { audit } from '@hearth/server/audit';
import { brokenConstraint, type Db } from '@hearth/server/database';
import { found, Problem, SESSION_COOKIE } from '@hearth/server/http';
import { hashToken, newToken, type Platform, type Settings } from '@hearth/server/platform';
import { secondsInDay } from 'date-fns/constants';
import type { FastifyReply } from 'fastify';
import type { User } from '../accounts/account.entities';
import { findCaller, hasLapsed } from '../accounts/users';
import { deviceOf } from './device';
import { Session, type SignInMethod } from './session.entities';
import { OWN_DEVICE_DAYS, resumeSession } from './sessions';

/** Someone who has shown who they are, with their login as it was then. */
export interface Admission {
  caller: Caller;
  user: User;
  method: SignInMethod;
  passkeyId?: string;
}

export const invalidCredentials = () => new Problem(401, 'Invalid credentials');

/** Records a refusal, and returns it. */
export async function refused(db: Db, ip: string, userId: string | undefined, problem: Problem) {
  await audit(
    db,
    { caller: null, ip },
    { action: 'session.refuse', subjectId: userId, details: { told: problem.message } },
  );
  return problem;
}

/** Every way of signing in comes through here, once the person has shown that the login is theirs. */
export async function admissibleCaller(
  db: Db,
  { id, locked, auditUntil }: User,
  ip: string,
): Promise<Caller> {
  const caller = await findCaller(db, id);
  if (caller) return caller;
  let problem = invalidCredentials();
  if (await hasLapsed(db, id))
    problem = new Problem(401, 'This login needs a new invitation. Please call the agency.');
  else if (locked) problem = new Problem(403, 'This login is locked. Please call the agency.');
  else if (auditUntil) problem = new Problem(403, 'This login has ended. Please call the agency.');
  throw await refused(db, ip, id, problem);
}

export const cookieOptions = ({ publicUrl }: Settings) =>
  ({ httpOnly: true, sameSite: 'lax', secure: publicUrl.startsWith('https:') }) as const;

/** On an own device it outlives the browser. */
export function setSessionCookie(
  reply: FastifyReply,
  settings: Settings,
  token: string,
  ownDevice: boolean,
): void {
  void reply.setCookie(SESSION_COOKIE, token, {
    ...cookieOptions(settings),
    path: '/',
    maxAge: ownDevice ? OWN_DEVICE_DAYS * secondsInDay : undefined,
  });
}

/** Starts a session, and gives the browser its cookie. */
export async function admit(
  { db, settings }: Platform,
  reply: FastifyReply,
  { caller, user, method, passkeyId }: Admission,
  claimsDevice = false,
): Promise<Caller> {
  const { ip, headers } = reply.request;
  const ownDevice = claimsDevice && isFamily(caller);
  const token = newToken();
  const session = await db.transaction(async (tx) => {
    // What was checked may have been replaced or removed, or the login locked, in the meantime.
    const [, admitted] = await tx.query<[unknown, number]>(
      `UPDATE gateway.users SET previous_sign_in_at = last_sign_in_at, last_sign_in_at = now()
       WHERE id = $1 AND password_hash IS NOT DISTINCT FROM $2 AND sso_subject IS NOT DISTINCT FROM $3 AND NOT locked`,
      [user.id, user.passwordHash, user.ssoSubject],
    );
    if (!admitted) throw invalidCredentials();
    await tx
      .insert(Session, {
        id: randomUUID(),
        tokenHash: hashToken(token),
        userId: user.id,
        device: deviceOf(headers['user-agent']),
        ...{ ip, method, passkeyId, ownDevice },
      })
      .catch((error: unknown) => {
        throw brokenConstraint(error) ? invalidCredentials() : error;
      });
    await audit(
      tx,
      { caller, ip },
      {
        action: 'session.start',
        providerId: caller.providerId,
        details: { method, ...(ownDevice && { ownDevice }) },
      },
    );
    return found(await resumeSession(tx, token, false));
  });
  setSessionCookie(reply, settings, token, ownDevice);
  return session.caller;
}
