import { childPaths, publishedStays } from '@hearth/children-contract';
import { READ_CHILDREN, type PacketPeriod } from '@hearth/contracts';
import { caseInReach, childInReach, nameKnownTo, type HomeVisit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  is,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { packetPart } from '@hearth/server/packet';

/** A home's stays that touch a period. `opens` is whether the caller reaches the child's own record. */
export function staysDuring(db: Db, { home, reach }: HomeVisit, { from, to }: PacketPeriod) {
  const stay = rowsOf(publishedStays);
  return readAll(
    db,
    select({
      ...pick(stay, 'childId', 'kind', 'beginDate', 'endDate', 'current'),
      name: nameKnownTo(home.id, stay.childId).$notNull(),
      opens: childInReach(reach, stay.childId),
    })
      .from(stay)
      .where(
        and(
          is(stay.providerId, home.id),
          compare(stay.beginDate, '<=', to),
          coalesce(compare(stay.endDate, '>=', from), true),
          caseInReach(reach, stay),
        ),
      )
      .orderBy(stay.beginDate)
      .orderBy(stay.id),
  );
}

export const placementPacket = packetPart({
  name: 'placements',
  permission: READ_CHILDREN,
  read: async (db, visit, period) => ({
    entries: (await staysDuring(db, visit, period)).map(
      ({ childId, name, kind, beginDate, endDate, current }) => {
        const record = kind === 'Respite' ? childPaths.respites : childPaths.placementHistory;
        return {
          date: beginDate,
          childIds: [childId],
          title: {
            text: kind === 'Respite' ? 'Respite for {{name}}' : 'Placement of {{name}}',
            values: { name },
          },
          detail: {
            text: endDate ? '{{from, day}} to {{to, day}}' : 'Since {{from, day}}',
            values: { from: beginDate, to: endDate ?? '' },
          },
          link: current ? `${record}?child=${childId}` : childPaths.previousChildren,
          files: [],
        };
      },
    ),
    missing: [],
  }),
});
