import { adultTypes, publishedMembers } from '@hearth/provider-records-contract';
import { and, is, isAmong, pick, readAll, rowsOf, select, type Db } from '@hearth/server/database';

/** The grown-ups who are in a household now. */
export function adultsIn(db: Db, providerId: string) {
  const member = rowsOf(publishedMembers);
  return readAll(
    db,
    select(pick(member, 'id', 'name'))
      .from(member)
      .where(
        and(is(member.providerId, providerId), member.active, isAmong(member.type, adultTypes)),
      )
      .orderBy(member.name),
  );
}
