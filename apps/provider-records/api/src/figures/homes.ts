import { publishedStays } from '@hearth/children-contract';
import { commonPaths } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import {
  and,
  coalesce,
  compare,
  countRows,
  derived,
  every,
  is,
  lateral,
  pick,
  rowsOf,
  scalar,
  select,
} from '@hearth/server/database';
import { figureSource, holdsBed, monthsOf, type Period } from '@hearth/server/figures';
import { sql, type Expression } from 'kysely';
import { licenseOf } from '../licenses/current-license';
import { licensedDays, openedOn } from '../licenses/history';
import type { HomeRows } from '../own-rows';

function capacityOn(home: HomeRows, day: Expression<string>, { today }: Period) {
  const [present, earlier] = [licenseOf(home), licensedDays(home)];
  const now = select(pick(present, 'capacity'))
    .from(present)
    .where(is(present.standing, 'licensed'));
  const then = select(pick(earlier, 'capacity'))
    .from(earlier)
    .where(sql<boolean>`${earlier.days} @> ${day}`)
    .orderBy(earlier.beginDate, (order) => order.desc().nullsLast())
    .limit(1);
  return sql<number | null>`CASE WHEN ${is(day, today)} THEN ${now} ELSE ${then} END`;
}

export const openBeds = figureSource({
  figure: 'open-beds',
  about: 'home',
  rows(period) {
    const [home, month, stay] = [rowsOf(publishedHomes), monthsOf(period), rowsOf(publishedStays)];
    const taken = select({ beds: countRows() })
      .from(stay)
      .where(
        and(
          is(stay.providerId, home.id),
          is(stay.kind, 'Primary'),
          holdsBed(stay, month.day, period),
        ),
      );
    // The offset has each worked out once.
    const beds = lateral(
      select({
        capacity: capacityOn(home, month.day, period).$notNull(),
        taken: scalar(taken).$notNull(),
      })
        .from()
        .offset(sql.lit(0)),
    );
    return select({
      id: home.id,
      providerId: home.id,
      day: month.day,
      amount: sql<number>`${beds.capacity} - ${beds.taken}`,
      ...every(beds),
    })
      .from(home, month, beds)
      .where(
        and(
          coalesce(compare(home.endDate, '>', month.day), true),
          compare(beds.capacity, '>', beds.taken),
        ),
      );
  },
  describe: ({ capacity, taken }) => ({
    title: { text: 'Beds taken: {{taken}} of {{capacity}}', values: { taken, capacity } },
    link: commonPaths.profile,
  }),
});

const turnover = (figure: 'homes-opened' | 'homes-closed', turn: 'opened' | 'closed') =>
  figureSource({
    figure,
    about: 'home',
    rows(_period, { reach }) {
      const any = rowsOf(publishedHomes);
      const home = derived(
        select({
          ...pick(any, 'id', 'type', 'today'),
          opened: openedOn(any, reach),
          closed: any.endDate,
        }).from(any),
      );
      return select({
        ...pick(home, 'id', 'type'),
        providerId: home.id,
        day: home[turn].$notNull(),
        amount: sql.lit<number>(1),
      })
        .from(home)
        .where(
          and(
            compare(home[turn], '<=', home.today),
            compare(home.opened, '<=', coalesce(home.closed, home.today)),
          ),
        );
    },
    describe: ({ type }) => ({
      title: { text: '{{type, term}}', values: { type } },
      link: commonPaths.profile,
    }),
  });

export const homesOpened = turnover('homes-opened', 'opened');
export const homesClosed = turnover('homes-closed', 'closed');
