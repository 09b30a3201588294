import { publishedStays } from '@hearth/children-contract';
import { commonPaths } from '@hearth/contracts';
import { licenses, publishedHomes } from '@hearth/provider-records-contract';
import {
  and,
  coalesce,
  compare,
  countRows,
  derived,
  every,
  is,
  isAmong,
  isSet,
  lateral,
  minOf,
  or,
  pick,
  rowsOf,
  scalar,
  select,
} from '@hearth/server/database';
import { figureSource, holdsBed, monthsOf, type Period } from '@hearth/server/figures';
import { sql, type Expression } from 'kysely';
import { licenseOf } from '../licenses/current-license';
import { ownRows, type HomeRows } from '../own-rows';

/** A license's status is today's. So one that has since expired or closed counts for the days before its end date. */
function capacityOn(home: HomeRows, day: Expression<string>, { today }: Period) {
  const [present, earlier] = [licenseOf(home), ownRows(licenses)];
  const now = select(pick(present, 'capacity'))
    .from(present)
    .where(is(present.standing, 'licensed'));
  const then = select(pick(earlier, 'capacity'))
    .from(earlier)
    .where(
      and(
        is(earlier.providerId, home.id),
        coalesce(compare(earlier.beginDate, '<=', day), true),
        coalesce(compare(earlier.endDate, '>=', day), true),
        or(
          isAmong(earlier.status, ['Active', 'Provisional']),
          and(isAmong(earlier.status, ['Expired', 'Closed']), isSet(earlier.endDate)),
        ),
      ),
    )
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

/** Each home with the days on which it opened and closed. One that was never licensed and never had a child has not opened. */
function lives() {
  const [home, license, stay] = [rowsOf(publishedHomes), ownRows(licenses), rowsOf(publishedStays)];
  const licensed = select({ on: minOf(sql<string>`coalesce(${license.beginDate}, '-infinity')`) })
    .from(license)
    .where(and(is(license.providerId, home.id), compare(license.status, '<>', 'Pending')));
  const placed = select({ on: minOf(stay.beginDate) })
    .from(stay)
    .where(is(stay.providerId, home.id));
  return derived(
    select({
      ...pick(home, 'id', 'type', 'today'),
      opened: sql<string | null>`least(${licensed}, ${placed})`,
      closed: home.endDate,
    }).from(home),
  );
}

const turnover = (figure: 'homes-opened' | 'homes-closed', turn: 'opened' | 'closed') =>
  figureSource({
    figure,
    about: 'home',
    rows() {
      const home = lives();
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
