import { randomUUID } from 'node:crypto';
import { homeColumns, known, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  ago,
  and,
  compare,
  derived,
  is,
  iso,
  jsonOf,
  NOW,
  pick,
  prepared,
  readAll,
  readFirst,
  rowsOf,
  scalar,
  select,
  wholeRow,
  type Db,
  type Table,
} from '@hearth/server/database';
import { Problem, SESSION_COOKIE } from '@hearth/server/http';
import { createParamDecorator } from '@nestjs/common';
import bowser from 'bowser';
import type { FastifyRequest } from 'fastify';
import { sql, type Expression } from 'kysely';
import { hashToken, newToken } from '../accounts/tokens';
import { callers } from '../accounts/users';
import { Session } from './session.entities';

const idleEnd = ({ lastSeenAt }: Table<Session>) => sql<Date>`${lastSeenAt} + interval '1 hour'`;
const finalEnd = ({ createdAt }: Table<Session>) => sql<Date>`${createdAt} + interval '24 hours'`;
const endOf = (session: Table<Session>) =>
  sql<Date>`least(${idleEnd(session)}, ${finalEnd(session)})`;
export const isRunning = (session: Table<Session>) => compare(endOf(session), '>', NOW);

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

/** It runs before every request, so it is one statement. */
const resume = prepared((tokenHash: Expression<string>, counts: Expression<boolean>) => {
  const [session, home] = [rowsOf(Session), rowsOf(known.homes.answer)];
  const running = and(is(session.tokenHash, tokenHash), isRunning(session));
  const caller = derived(
    callers(({ id }) =>
      is(id, scalar(select(pick(session, 'userId')).from(session).where(running))),
    ),
  );
  const touch = sql`UPDATE ${session} SET last_seen_at = now() WHERE ${and(counts, running, compare(session.lastSeenAt, '<', ago('1 minute')))}`;
  const resumed = select({
    caller: wholeRow(caller),
    ownHome: scalar(
      select({ home: jsonOf(homeColumns(home)) })
        .from(home)
        .where(is(home.id, caller.providerId)),
    ),
  }).from(caller);
  return sql<Resumed>`WITH touched AS (${touch}) ${resumed}`;
});

export type Resumed = Pick<Visit, 'caller' | 'ownHome'>;

/** A session lasts an hour idle and 24 hours in all. Its use is written down once a minute at most. */
export async function resumeSession(
  db: Db,
  token: string,
  counts: boolean,
): Promise<Resumed | undefined> {
  const [resumed] = await resume(db, hashToken(token), counts);
  return resumed;
}

export async function sessionClock(db: Db, tokenHash: string) {
  const session = rowsOf(Session);
  const clock = await readFirst(
    db,
    select({
      secondsLeft: sql<number>`floor(extract(epoch FROM ${endOf(session)} - now()))`,
      extendable: compare(idleEnd(session), '<', finalEnd(session)),
    })
      .from(session)
      .where(is(session.tokenHash, tokenHash)),
  );
  return clock ?? { secondsLeft: 0, extendable: false };
}

export function listDevices(db: Db, userId: string, tokenHash: string) {
  const session = rowsOf(Session);
  return readAll(
    db,
    select({
      ...pick(session, 'id', 'device', 'ip'),
      lastSeenAt: iso(session.lastSeenAt),
      current: is(session.tokenHash, tokenHash),
    })
      .from(session)
      .where(and(is(session.userId, userId), isRunning(session)))
      .orderBy('current', 'desc')
      .orderBy(session.lastSeenAt, 'desc'),
  );
}
