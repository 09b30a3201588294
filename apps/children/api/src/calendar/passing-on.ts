import { childPaths, publishedStays } from '@hearth/children-contract';
import { EDIT_RECORDS } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
  isNull,
  isSet,
  joinedOn,
  lateral,
  not,
  or,
  pick,
  plusDays,
  rowsOf,
  select,
  startOfDay,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { childRows } from '../own-rows';
import { appointmentRows } from './appointment-table';
import { NOTICE_DAYS } from './checks';

/** After a move, the next appointment of which the new home knows neither who nor where. */
export const passingOnTodos = todoSource({
  kind: 'calendar',
  about: 'case',
  only: 'staff',
  permission: EDIT_RECORDS,
  rows() {
    const [stay, respite] = [rowsOf(publishedStays), rowsOf(publishedStays)];
    const [home, child, row] = [rowsOf(publishedHomes), childRows(), appointmentRows()];
    function isRead(name: 'who' | 'place') {
      const writtenFor = sql<string | null>`(${row.writtenFor} ->> ${sql.lit(name)})::uuid`;
      const hosts = select()
        .from(respite)
        .where(
          and(
            is(respite.childId, row.childId),
            is(respite.providerId, writtenFor),
            is(respite.kind, 'Respite'),
            sql`${row.date} BETWEEN ${respite.beginDate} AND ${respite.endDate}`,
          ),
        );
      return and(isSet(row[name]), or(coalesce(is(writtenFor, home.id), false), exists(hosts)));
    }
    const next = lateral(
      select(pick(row, 'id', 'date'))
        .from(row)
        .where(
          and(
            is(row.childId, stay.childId),
            compare(row.date, '>=', sql<string>`greatest(${home.today}, ${stay.beginDate})`),
            compare(row.date, '<=', plusDays(home.today, NOTICE_DAYS)),
            coalesce(compare(row.date, '<', stay.endDate), true),
            isNull(row.endDate),
            isNull(row.attendance),
            or(isSet(row.who), isSet(row.place)),
            not(or(isRead('who'), isRead('place'))),
          ),
        )
        .orderBy(row.date)
        .limit(sql.lit(1)),
    );
    return select({
      ...pick(next, 'id', 'date'),
      ...pick(stay, 'providerId', 'childId'),
      name: child.name,
      at: startOfDay(next.date, home.timeZone),
    })
      .from(stay)
      .innerJoin(home, joinedOn(is(home.id, stay.providerId)))
      .innerJoin(child, joinedOn(is(child.id, stay.childId)))
      .innerJoin(next, joinedOn(and()))
      .where(and(stay.current, is(stay.kind, 'Primary')));
  },
  describe: ({ id, providerId, childId, name, date }) => ({
    title: { text: 'Tell the new home where {{name}} has an appointment', values: { name } },
    detail: { text: '{{date, day}}', values: { date } },
    clock: 'due',
    link: `${childPaths.calendar}?child=${childId}&month=${date.slice(0, 7)}&form=entry&row=${id}&provider=${providerId}`,
  }),
});
