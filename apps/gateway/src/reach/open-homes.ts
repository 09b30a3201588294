import { publishedCaseloads, publishedHomes } from '@hearth/provider-records-contract';
import { homeInReach, type Reach } from '@hearth/server/access';
import { and, is, joinedOn, pick, rowsOf, select } from '@hearth/server/database';
import type { Expression } from 'kysely';

/** The open homes whose worker is this staff user today, each once. */
export function openHomesOf(reach: Reach, userId: Expression<string>) {
  const [assigned, home] = [rowsOf(publishedCaseloads), rowsOf(publishedHomes)];
  return select(pick(home, 'id'))
    .from(assigned)
    .distinct()
    .innerJoin(home, joinedOn(is(home.id, assigned.providerId), home.active))
    .where(and(is(assigned.userId, userId), homeInReach(reach, home.id)));
}
