import type { Phrase } from '@hearth/contracts';
import { licenses, publishedHomes } from '@hearth/provider-records-contract';
import {
  and,
  coalesce,
  compare,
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
import { ownRows } from '../own-rows';
import { isNotClosed, licenseOf } from './current-license';

const NOTICE_DAYS = 90;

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

/** Entering the renewal settles it, also before that begins. */
export const licenseTodos = todoSource({
  kind: 'licenses',
  about: 'home',
  rows() {
    const [home, renewal] = [rowsOf(publishedHomes), ownRows(licenses)];
    const license = licenseOf(home);
    const over = is(license.standing, 'ended');
    const due = coalesce(license.endDate, onlyIf(over, home.today));
    const renewed = select()
      .from(renewal)
      .where(
        and(
          is(renewal.providerId, home.id),
          isAmong(renewal.status, ['Active', 'Provisional']),
          coalesce(compare(renewal.endDate, '>', due), true),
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
          compare(due, '<=', plusDays(home.today, NOTICE_DAYS)),
          not(exists(renewed)),
        ),
      );
  },
  describe: (license, audience) => ({
    title: { text: audience === 'family' ? 'Renew your license' : 'Renew license' },
    detail: endOf(license),
    clock: 'due',
    link: licenses.path,
  }),
});
