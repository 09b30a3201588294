import type { Phrase } from '@hearth/contracts';
import {
  homePaths,
  licenses,
  publishedHomes,
  RENEWAL_DAYS,
} from '@hearth/provider-records-contract';
import {
  and,
  coalesce,
  compare,
  derived,
  every,
  exists,
  is,
  isAmong,
  not,
  onlyIf,
  pick,
  plusDays,
  rowsOf,
  select,
  startOfDay,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { StoredApplication } from '../applications/entities';
import { ownRows } from '../own-rows';
import { isNotClosed, licenseOf } from './current-license';
import type { Expression } from 'kysely';

interface Ending {
  number: string;
  date: string | null;
  over: boolean;
}

function endOf({ number, date, over }: Ending): Phrase {
  if (!date) return { text: '{{number}} has ended', values: { number } };
  return {
    text: over ? '{{number}} ended {{date, day}}' : '{{number}} ends {{date, day}}',
    values: { number, date },
  };
}

/** Those that are to be renewed. Entering the renewal settles one, also before that begins. */
export function endingLicenses() {
  const [home, renewal] = [rowsOf(publishedHomes), ownRows(licenses)];
  const license = licenseOf(home);
  const over = is(license.standing, 'ended');
  const due = coalesce(license.endDate, onlyIf(over, home.today));
  const horizon = plusDays(home.today, RENEWAL_DAYS);
  const isLicensedPast = (day: Expression<string | null>) =>
    exists(
      select()
        .from(renewal)
        .where(
          and(
            is(renewal.providerId, home.id),
            isAmong(renewal.status, ['Active', 'Provisional']),
            coalesce(compare(renewal.endDate, '>', day), true),
          ),
        ),
    );
  return select({
    ...pick(license, 'id', 'number'),
    providerId: home.id,
    at: startOfDay(due, home.timeZone),
    date: license.endDate,
    over,
  })
    .from(home, license)
    .where(
      and(
        isNotClosed(home, license),
        // The last two imply this, which spares most homes the choice among their licenses.
        not(isLicensedPast(horizon)),
        compare(due, '<=', horizon),
        not(isLicensedPast(due)),
      ),
    );
}

export const licenseTodos = todoSource({
  kind: 'licenses',
  about: 'home',
  rows() {
    const [license, renewal] = [derived(endingLicenses()), rowsOf(StoredApplication)];
    const givenUp = select()
      .from(renewal)
      .where(
        and(
          is(renewal.providerId, license.providerId),
          is(renewal.dueDate, license.date),
          isAmong(renewal.status, ['denied', 'withdrawn']),
        ),
      );
    return select(every(license))
      .from(license)
      .where(not(exists(givenUp)));
  },
  describe: (license, audience) => ({
    title: { text: audience === 'family' ? 'Renew your license' : 'Renew license' },
    detail: endOf(license),
    clock: 'due',
    link: homePaths.checklist,
  }),
});
