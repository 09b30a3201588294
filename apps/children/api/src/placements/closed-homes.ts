import {
  childPaths,
  MATCH_HOMES,
  publishedChildren,
  publishedStays,
} from '@hearth/children-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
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
  select,
  startOfDay,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { livingHomeOf } from './living-home';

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
    const [stay, home] = [rowsOf(publishedStays), rowsOf(publishedHomes)];
    return select({
      ...pick(stay, 'id', 'childId'),
      stayKind: stay.kind,
      providerId: coalesce(livingHomeOf(stay.childId), stay.providerId),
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
    detail:
      stayKind === 'Respite'
        ? { text: 'The respite home is closed from {{date, day}}', values: { date } }
        : { text: 'The home is closed from {{date, day}}', values: { date } },
    clock: 'due',
    link: `${stayKind === 'Respite' ? childPaths.respites : childPaths.placementHistory}?child=${childId}&provider=${providerId ?? ''}`,
  }),
});
