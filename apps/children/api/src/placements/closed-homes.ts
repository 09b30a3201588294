import {
  childPaths,
  MATCH_HOMES,
  publishedChildren,
  publishedStays,
} from '@hearth/children-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { isLivingThere } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  is,
  joinedOn,
  lookUp,
  not,
  pick,
  plusDays,
  rowsOf,
  scalar,
  select,
  startOfDay,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';

const NOTICE_DAYS = 14;

/**
 * Stays that outlast their home. A home can be closed at once, by hand or by an import, whoever is in it.
 * A respite is the to-do of the worker of the child's own home.
 */
export const closedHomeTodos = todoSource({
  kind: 'safety',
  about: 'case',
  only: 'staff',
  urgent: true,
  permission: MATCH_HOMES,
  rows() {
    const [stay, own, home] = [
      rowsOf(publishedStays),
      rowsOf(publishedStays),
      rowsOf(publishedHomes),
    ];
    const ownHome = select(pick(own, 'providerId'))
      .from(own)
      .where(and(is(own.childId, stay.childId), isLivingThere(own)))
      .orderBy(own.beginDate)
      .limit(1);
    return select({
      ...pick(stay, 'id', 'childId'),
      stayKind: stay.kind,
      providerId: coalesce(scalar(ownHome), stay.providerId),
      name: lookUp(publishedChildren, 'name', stay.childId).$notNull(),
      date: home.endDate.$notNull(),
      at: startOfDay(sql<string>`greatest(${home.endDate}, ${stay.beginDate})`, home.timeZone),
    })
      .from(home)
      .innerJoin(stay, joinedOn(is(stay.providerId, home.id)))
      .where(
        and(
          compare(home.endDate, '<=', plusDays(home.today, NOTICE_DAYS)),
          not(stay.ended),
          coalesce(compare(stay.endDate, '>=', home.endDate), true),
        ),
      );
  },
  describe: ({ stayKind, name, date, childId, providerId }) => ({
    title:
      stayKind === 'Respite'
        ? { text: 'Find another respite home for {{name}}', values: { name } }
        : { text: 'Find another home for {{name}}', values: { name } },
    detail: { text: 'The home is closed from {{date, day}}', values: { date } },
    clock: 'due',
    link: `${stayKind === 'Respite' ? childPaths.respites : childPaths.placementHistory}?child=${childId}&provider=${providerId ?? ''}`,
  }),
});
