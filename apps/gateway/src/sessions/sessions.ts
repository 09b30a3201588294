import { homeColumns, known, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  ago,
  and,
  compare,
  derived,
  is,
  iso,
  isSet,
  joinedOn,
  jsonOf,
  NOW,
  or,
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
import { SESSION_COOKIE } from '@hearth/server/http';
import { hashToken } from '@hearth/server/platform';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { sql, type Expression } from 'kysely';
import { callers } from '../accounts/users';
import { Session } from './session.entities';

export const OWN_DEVICE_DAYS = 30;

const keptUntil = ({ ownDevice, createdAt }: Table<Session>) =>
  sql<Date | null>`CASE WHEN ${ownDevice} THEN ${createdAt} + make_interval(days => ${sql.lit(OWN_DEVICE_DAYS)}) END`;
const idleEnd = (session: Table<Session>) =>
  sql<Date>`coalesce(${keptUntil(session)}, ${session.lastSeenAt} + interval '1 hour')`;
const finalEnd = (session: Table<Session>) =>
  sql<Date>`coalesce(${keptUntil(session)}, ${session.createdAt} + interval '24 hours')`;
const endOf = (session: Table<Session>) =>
  sql<Date>`least(${idleEnd(session)}, ${finalEnd(session)})`;
export const isRunning = (session: Table<Session>) => compare(endOf(session), '>', NOW);

/** Pushes are for when someone is away, so a browser goes on getting them for half a year after its last visit. */
export const isKept = (session: Table<Session>) =>
  or(
    isRunning(session),
    and(isSet(session.pushEndpoint), compare(session.lastSeenAt, '>', ago('180 days'))),
  );

/** The stored form of the cookie that a signed-in request came with. */
export const TokenHash = createParamDecorator((_data, context) =>
  hashToken(context.switchToHttp().getRequest<FastifyRequest>().cookies[SESSION_COOKIE] ?? ''),
);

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
    signedInWith: session.method,
    signedInAt: iso(session.createdAt),
    ownDevice: session.ownDevice,
    secondStep: or(compare(session.method, '<>', 'password'), isSet(session.passkeyId)),
    ownHome: scalar(
      select({ home: jsonOf(homeColumns(home)) })
        .from(home)
        .where(is(home.id, caller.providerId)),
    ),
  })
    .from(caller)
    .innerJoin(session, joinedOn(is(session.tokenHash, tokenHash)));
  return sql<Resumed & Beginning>`WITH touched AS (${touch}) ${resumed}`;
});

type Resumed = Pick<Visit, 'caller' | 'ownHome'>;
type Beginning = Pick<Visit['caller'], 'signedInWith' | 'signedInAt' | 'ownDevice'> & {
  secondStep: boolean;
};

/** A session lasts an hour idle and 24 hours in all, or 30 days on a family's own device. Its use is written down once a minute at most. */
export async function resumeSession(
  db: Db,
  token: string,
  counts: boolean,
): Promise<Resumed | undefined> {
  const [resumed] = await resume(db, hashToken(token), counts);
  if (!resumed) return undefined;
  const { caller, ownHome, secondStep, ...beginning } = resumed;
  const pending = caller.pending === 'two-step' && secondStep ? null : caller.pending;
  return { caller: { ...caller, ...beginning, pending }, ownHome };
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
      keptUntil: iso(keptUntil(session)),
      current: is(session.tokenHash, tokenHash),
      pushes: isSet(session.pushEndpoint),
      signedIn: isRunning(session),
    })
      .from(session)
      .where(and(is(session.userId, userId), isKept(session)))
      .orderBy('current', 'desc')
      .orderBy(session.lastSeenAt, 'desc'),
  );
}
