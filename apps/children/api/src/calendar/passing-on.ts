import { childPaths, neededNames, publishedStays, type WordName } from '@hearth/children-contract';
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
  type Condition,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { childRows } from '../own-rows';
import { appointmentRows } from './appointment-table';
import { NOTICE_DAYS } from './checks';

/** After a move, the next appointment of which something is withheld from the new home. */
export const passingOnTodos = todoSource({
  kind: 'calendar',
  about: 'case',
  only: 'staff',
  permission: EDIT_RECORDS,
  rows() {
    const [stay, other] = [rowsOf(publishedStays), rowsOf(publishedStays)];
    const [home, child, row] = [rowsOf(publishedHomes), childRows(), appointmentRows()];
    function isWithheld(name: WordName) {
      const writtenFor = sql<string | null>`(${row.writtenFor} ->> ${sql.lit(name)})::uuid`;
      const copy = sql`(${row.copies} -> ${sql.lit(name)} ->> ${home.id}::text)`;
      const writerHas = (which: Condition) =>
        exists(
          select()
            .from(other)
            .where(and(is(other.childId, row.childId), is(other.providerId, writtenFor), which)),
        );
      const hosts = writerHas(
        and(
          is(other.kind, 'Respite'),
          sql`${row.date} BETWEEN ${other.beginDate} AND ${other.endDate}`,
        ),
      );
      const wasLeft = writerHas(and(is(other.kind, 'Primary'), isSet(other.endDate)));
      const hasCopy = sql<boolean>`(${copy} IS NOT NULL AND (${copy} IN ('', ${row[name]}) OR NOT ${wasLeft}))`;
      return and(
        isSet(row[name]),
        not(or(coalesce(is(writtenFor, home.id), true), hosts, hasCopy)),
      );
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
            or(...neededNames.map(isWithheld)),
          ),
        )
        .orderBy(row.date)
        .limit(sql.lit(1)),
    );
    // Implied by the rest, and lets a queue of all homes start from the appointments.
    const hasAny = exists(
      select()
        .from(row)
        .where(
          and(
            is(row.childId, stay.childId),
            sql`${row.date} BETWEEN current_date - 1 AND current_date + ${sql.lit(NOTICE_DAYS + 1)}`,
          ),
        ),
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
      .where(and(stay.current, is(stay.kind, 'Primary'), hasAny));
  },
  describe: ({ id, providerId, childId, name, date }) => ({
    title: {
      text: 'Pass on the details of an appointment to the home of {{name}}',
      values: { name },
    },
    detail: { text: '{{date, day}}', values: { date } },
    clock: 'due',
    link: `${childPaths.calendar}?child=${childId}&month=${date.slice(0, 7)}&form=entry&row=${id}&provider=${providerId}`,
  }),
});
