import type { ListedToken } from '@hearth/gateway-contract';
import {
  AGENCY_ZONE,
  and,
  compare,
  exists,
  is,
  isSet,
  not,
  NOW,
  plusDays,
  rowsOf,
  select,
  startOfDay,
  type Table,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { User } from '../accounts/account.entities';
import type { ApiToken } from './api-token.entity';

export const endOf = ({ expiresOn }: Table<ApiToken>) =>
  startOfDay(plusDays(expiresOn, 1), AGENCY_ZONE);

/** Whoever made a token has seen it, so it must not let them in once their own login would not. */
export function statusOf(token: Table<ApiToken>) {
  const maker = rowsOf(User);
  const vouchedFor = exists(
    select()
      .from(maker)
      .where(
        and(is(maker.id, token.createdBy), not(maker.locked), sql`'Admin' = ANY(${maker.roles})`),
      ),
  );
  return sql<ListedToken['status']>`CASE
    WHEN ${isSet(token.revokedAt)} THEN 'revoked'
    WHEN ${compare(endOf(token), '<=', NOW)} THEN 'expired'
    WHEN ${vouchedFor} THEN 'active'
    ELSE 'suspended' END`;
}
