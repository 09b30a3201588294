import type { Caller } from '@hearth/contracts';
import { audit, type Db, type Visit } from '@hearth/server';
import { hashToken, newToken } from '../accounts/tokens';
import { CALLERS } from '../accounts/users';
import { Session } from './session.entities';

export async function startSession(tx: Db, visit: Visit): Promise<string> {
  const token = newToken();
  await tx.insert(Session, { tokenHash: hashToken(token), userId: visit.caller.id });
  await audit(tx, visit, { action: 'session.start', providerId: visit.caller.providerId });
  return token;
}

export async function endSession(tx: Db, visit: Visit, token: string): Promise<void> {
  await tx.delete(Session, { tokenHash: hashToken(token) });
  await audit(tx, visit, { action: 'session.end', providerId: visit.caller.providerId });
}

/** A session lasts an hour idle and 24 hours in all. Its use is written down once a minute at most. */
export async function resumeSession(db: Db, token: string): Promise<Caller | undefined> {
  const [caller] = await db.query<Caller[]>(
    `WITH live AS (
       SELECT token_hash, user_id FROM gateway.sessions
       WHERE token_hash = $1
         AND last_seen_at > now() - interval '1 hour' AND created_at > now() - interval '24 hours'
     ), touched AS (
       UPDATE gateway.sessions SET last_seen_at = now()
       WHERE token_hash = (SELECT token_hash FROM live) AND last_seen_at < now() - interval '1 minute'
     )
     ${CALLERS} AND u.id = (SELECT user_id FROM live)`,
    [hashToken(token)],
  );
  return caller;
}
