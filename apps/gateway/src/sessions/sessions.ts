import { randomUUID } from 'node:crypto';
import { HOMES, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { iso, prepared, type Db } from '@hearth/server/database';
import { Problem, SESSION_COOKIE } from '@hearth/server/http';
import { createParamDecorator } from '@nestjs/common';
import bowser from 'bowser';
import type { FastifyRequest } from 'fastify';
import { hashToken, newToken } from '../accounts/tokens';
import { CALLERS } from '../accounts/users';
import { Session } from './session.entities';

const IDLE_END = `last_seen_at + interval '1 hour'`;
const FINAL_END = `created_at + interval '24 hours'`;
const END = `least(${IDLE_END}, ${FINAL_END})`;
export const EXPIRED_SESSIONS = `gateway.sessions WHERE ${END} < now()`;

/** The stored form of the cookie that a signed-in request came with. */
export const TokenHash = createParamDecorator((_data, context) =>
  hashToken(context.switchToHttp().getRequest<FastifyRequest>().cookies[SESSION_COOKIE] ?? ''),
);

function deviceOf(userAgent: string | undefined): string | null {
  const { browser, os } = bowser.parse(userAgent?.slice(0, 400) || '-');
  return browser.name && os.name ? `${browser.name} on ${os.name}`.slice(0, 80) : null;
}

export async function startSession(
  tx: Db,
  visit: Visit,
  passwordHash: string | null,
  userAgent?: string,
): Promise<string> {
  const { caller, ip } = visit;
  // The password that was checked may have been replaced, or the login locked, in the meantime.
  const [, admitted] = await tx.query<[unknown, number]>(
    `UPDATE gateway.users SET previous_sign_in_at = last_sign_in_at, last_sign_in_at = now()
     WHERE id = $1 AND password_hash = $2 AND NOT locked`,
    [caller.id, passwordHash],
  );
  if (!admitted) throw new Problem(401, 'Invalid credentials');
  const token = newToken();
  await tx.insert(Session, {
    id: randomUUID(),
    tokenHash: hashToken(token),
    userId: caller.id,
    ip,
    device: deviceOf(userAgent),
  });
  await audit(tx, visit, { action: 'session.start', providerId: caller.providerId });
  return token;
}

/** Ends those of the caller's sessions that match, and returns how many. */
export async function endSessions(
  tx: Db,
  visit: Visit,
  which: Partial<Pick<Session, 'id' | 'tokenHash'>>,
) {
  const { affected } = await tx.delete(Session, { ...which, userId: visit.caller.id });
  await audit(tx, visit, {
    action: 'session.end',
    providerId: visit.caller.providerId,
    details: { sessions: affected },
  });
  return affected;
}

const RESUME = prepared(`
  WITH live AS (
    SELECT token_hash, user_id FROM gateway.sessions WHERE token_hash = $1 AND ${END} > now()
  ), touched AS (
    UPDATE gateway.sessions SET last_seen_at = now()
    WHERE $2 AND token_hash = (SELECT token_hash FROM live) AND last_seen_at < now() - interval '1 minute'
  )
  SELECT to_json(caller) AS caller, (SELECT to_json(home) FROM (${HOMES} WHERE id = caller."providerId") home) AS "ownHome"
  FROM (${CALLERS} AND u.id = (SELECT user_id FROM live)) caller`);

export type Resumed = Pick<Visit, 'caller' | 'ownHome'>;

/** A session lasts an hour idle and 24 hours in all. Its use is written down once a minute at most. */
export async function resumeSession(
  db: Db,
  token: string,
  counts: boolean,
): Promise<Resumed | undefined> {
  const [resumed] = await db.query<Resumed[]>(RESUME, [hashToken(token), counts]);
  return resumed;
}

export async function sessionClock(db: Db, tokenHash: string) {
  const [clock] = await db.query<{ secondsLeft: number; extendable: boolean }[]>(
    `SELECT floor(extract(epoch FROM ${END} - now())) AS "secondsLeft", ${IDLE_END} < ${FINAL_END} AS extendable
     FROM gateway.sessions WHERE token_hash = $1`,
    [tokenHash],
  );
  return clock ?? { secondsLeft: 0, extendable: false };
}

export function listDevices(db: Db, userId: string, tokenHash: string): Promise<object[]> {
  return db.query(
    `SELECT id, device, ip, ${iso('last_seen_at')} AS "lastSeenAt", token_hash = $2 AS current
     FROM gateway.sessions WHERE user_id = $1 AND ${END} > now() ORDER BY current DESC, last_seen_at DESC`,
    [userId, tokenHash],
  );
}
