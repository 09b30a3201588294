import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { ruleErrors } from '@hearth/contracts';
import { apiTokenFields, type NewApiToken } from '@hearth/gateway-contract';
import { agencyToday, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  is,
  isAmong,
  iso,
  lockFor,
  lookUp,
  pick,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { changedSinceSent, invalid, refuse } from '@hearth/server/http';
import { hashToken } from '@hearth/server/platform';
import { IsNull } from 'typeorm';
import { User } from '../accounts/account.entities';
import { secretBytes } from '../accounts/tokens';
import { ApiToken } from './api-token.entity';
import { statusOf } from './status';

/** Those that have not ended come first. */
export function apiTokens(token = rowsOf(ApiToken)) {
  return select({
    ...pick(token, 'id', 'name', 'username', 'permissions', 'expiresOn'),
    status: statusOf(token),
    madeBy: lookUp(User, 'name', token.createdBy).$notNull(),
    createdAt: iso(token.createdAt),
    lastUsedAt: iso(token.lastUsedAt),
  })
    .from(token)
    .orderBy(isAmong(statusOf(token), ['expired', 'revoked']))
    .orderBy(token.createdAt, 'desc')
    .orderBy(token.id);
}

function getToken(db: Db, id: string) {
  const token = rowsOf(ApiToken);
  return readOne(db, apiTokens(token).where(is(token.id, id)));
}

export async function makeToken(tx: Db, visit: Visit, secretKey: string, form: NewApiToken) {
  const { name, expiresOn } = form;
  const permissions = apiTokenFields.permissions.options.filter((one) =>
    form.permissions.includes(one),
  );
  const values = { name, permissions, expiresOn };
  const today = agencyToday(visit);
  const errors = ruleErrors(apiTokenFields, values, today);
  if (errors.length > 0) throw invalid(errors);
  if (expiresOn < today) throw refuse('expiresOn', 'Enter a date that is not in the past');

  const bytes = secretBytes(secretKey, 'api token', visit.caller.id, form.id);
  const username = `token_${bytes.toString('hex', 0, 4)}`;
  const token = `${username}_${bytes.toString('hex', 4, 36)}`;
  const tokenHash = hashToken(token);
  await lockFor(tx, tokenHash);
  const earlier = await tx.findOneBy(ApiToken, { tokenHash });
  const id = earlier?.id ?? randomUUID();
  if (!earlier) {
    await tx.insert(ApiToken, { ...values, id, username, tokenHash, createdBy: visit.caller.id });
    await audit(tx, visit, { action: 'token.create', subjectId: id, details: values });
  }
  const stored = await getToken(tx, id);
  if (!isDeepStrictEqual(stored, { ...stored, ...values })) throw changedSinceSent();
  return { ...stored, token };
}

export async function revokeToken(tx: Db, visit: Visit, id: string): Promise<void> {
  const { name } = await getToken(tx, id);
  const { affected } = await tx.update(
    ApiToken,
    { id, revokedAt: IsNull() },
    { revokedAt: () => 'now()' },
  );
  if (affected)
    await audit(tx, visit, { action: 'token.revoke', subjectId: id, details: { name } });
}
