import type { Caller } from '@hearth/contracts';
import {
  AGENCY_ZONE,
  ago,
  compare,
  is,
  isNull,
  or,
  pick,
  prepared,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { hashToken } from '@hearth/server/platform';
import type { FastifyReply } from 'fastify';
import type { Expression } from 'kysely';
import { ApiToken } from './api-token.entity';
import { statusOf } from './status';

const refusals = {
  unknown: 'This API token is not known. Check that all of it was copied.',
  revoked: 'This API token was revoked.',
  expired: 'This API token has expired. Ask an Admin for a new one.',
  suspended:
    'Whoever made this API token is locked, or no longer an Admin. Ask an Admin for a new one.',
};

const readToken = prepared((tokenHash: Expression<string>) => {
  const token = rowsOf(ApiToken);
  return select({
    ...pick(token, 'id', 'name', 'username', 'permissions'),
    status: statusOf(token),
    agencyZone: AGENCY_ZONE,
    rested: or(isNull(token.lastUsedAt), compare(token.lastUsedAt, '<', ago('1 minute'))),
  })
    .from(token)
    .where(is(token.tokenHash, tokenHash));
});

/** What follows "Bearer". Another scheme may be meant for a proxy in front of the portal. */
export const bearerOf = (authorization = '') => /^bearer(?: +|$)(.*)/i.exec(authorization)?.[1];

/** The program behind a token. Its use is written down once a minute at most. */
export async function admitToken(db: Db, secret: string, reply: FastifyReply): Promise<Caller> {
  const [token] = await readToken(db, hashToken(secret));
  if (token?.status !== 'active') {
    void reply.header('www-authenticate', 'Bearer error="invalid_token"');
    throw new Problem(401, refusals[token?.status ?? 'unknown']);
  }
  const { id, name, username, permissions, agencyZone, rested } = token;
  if (rested) await db.update(ApiToken, id, { lastUsedAt: () => 'now()' });
  return {
    ...{ id, name, username, permissions, agencyZone, kind: 'token', roles: [] },
    ...{ email: null, providerId: null, memberId: null, language: null, pending: null },
  };
}
