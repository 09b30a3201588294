import { publishedStays } from '@hearth/children-contract';
import { isLivingThere } from '@hearth/server/access';
import { and, is, pick, rowsOf, scalar, select } from '@hearth/server/database';
import type { Expression } from 'kysely';

/** The id of the home that a child is placed in now, if it is one of ours. */
export function livingHomeOf(childId: Expression<string>) {
  const stay = rowsOf(publishedStays);
  return scalar(
    select(pick(stay, 'providerId'))
      .from(stay)
      .where(and(is(stay.childId, childId), isLivingThere(stay)))
      .orderBy(stay.beginDate)
      .limit(1),
  );
}
