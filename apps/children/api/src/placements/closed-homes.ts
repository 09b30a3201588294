import {
  childPaths,
  MATCH_HOMES,
  publishedChildren,
  publishedPlacements,
  publishedStays,
} from '@hearth/children-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
  joinedOn,
  lookUp,
  not,
  or,
  pick,
  plusDays,
  rowsOf,
  select,
  startOfDay,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql, type Expression } from 'kysely';
import { placementRows, shareRespiteDays } from '../own-rows';
import { livingHomeOf } from './living-home';

const NOTICE_DAYS = 14;

/** A respite that its home's closing has cut short, whose days are still to come, and that no other has replaced. */
function lacksHome(stay: ReturnType<typeof placementRows>, today: Expression<string>) {
  const other = rowsOf(publishedStays);
  const replacing = select()
    .from(other)
    .where(
      and(
        is(other.childId, stay.childId),
        is(other.kind, 'Respite'),
        compare(other.id, '<>', stay.id),
        shareRespiteDays(other, { beginDate: stay.beginDate, endDate: stay.plannedEnd }),
      ),
    );
  return and(
    is(stay.endedBy, stay.providerId),
    compare(stay.plannedEnd, '>=', today),
    not(exists(replacing)),
  );
}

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
    const [stay, home] = [placementRows(), rowsOf(publishedHomes)];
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
          coalesce(compare(stay.endDate, '>=', home.endDate), true),
          or(
            not(lookUp(publishedPlacements, 'ended', stay.id).$notNull()),
            lacksHome(stay, home.today),
          ),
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
