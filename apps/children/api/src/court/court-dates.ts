import { courtDates, publishedStays } from '@hearth/children-contract';
import type { RowOf } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { todayOf, type ChildVisit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  is,
  joinedOn,
  pick,
  plusDays,
  rowsOf,
  select,
  startOfDay,
  type Db,
} from '@hearth/server/database';
import { listRows } from '@hearth/server/sections';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { childRows, ownRows } from '../own-rows';
import { tableOf } from '../tables';

const NOTICE_DAYS = 30;

/** Calendars are shared and synced, so they get no more than initials. */
export const initialsOf = (name: string) => name.match(/(?<!\S)\p{L}/gu)?.join('') ?? '';

export async function comingHearings(db: Db, visit: ChildVisit) {
  const { items } = await listRows(db, tableOf(courtDates), visit, {
    sort: 'date',
    order: 'desc',
    page: 1,
    pageSize: 200,
  });
  return (items as RowOf<typeof courtDates>[])
    .filter(({ date, ended }) => !ended && date >= todayOf(visit))
    .toReversed();
}

export const courtTodos = todoSource({
  kind: 'court',
  about: 'case',
  only: 'family',
  rows() {
    const [stay, home, child, hearing] = [
      rowsOf(publishedStays),
      rowsOf(publishedHomes),
      childRows(),
      ownRows(courtDates),
    ];
    return select({
      ...pick(hearing, 'id', 'date', 'time'),
      providerId: stay.providerId,
      at: startOfDay(hearing.date, home.timeZone),
      childId: child.id,
      name: child.name,
    })
      .from(stay)
      .distinct()
      .innerJoin(home, joinedOn(is(home.id, stay.providerId)))
      .innerJoin(child, joinedOn(is(child.id, stay.childId)))
      .innerJoin(hearing, joinedOn(is(hearing.childId, child.id)))
      .where(
        and(
          stay.current,
          coalesce(compare(hearing.endDate, '>', home.today), true),
          sql`${hearing.date} BETWEEN ${home.today} AND least(${plusDays(home.today, NOTICE_DAYS)}, ${stay.endDate})`,
        ),
      );
  },
  describe: ({ childId, name, date, time }) => ({
    title: { text: 'Court date for {{name}}', values: { name } },
    detail: {
      text: time ? '{{date, day}} at {{time, time}}' : '{{date, day}}',
      values: { date, time: time ?? '' },
    },
    clock: 'due',
    link: `${courtDates.path}?child=${childId}`,
  }),
});
