import { publishedStays } from '@hearth/children-contract';
import { READ_CHILDREN, verbatim } from '@hearth/contracts';
import { homePaths, licenses, publishedHomes } from '@hearth/provider-records-contract';
import { caseInReach } from '@hearth/server/access';
import {
  and,
  coalesce,
  columnNamed,
  compare,
  exists,
  is,
  isAmong,
  joinedOn,
  not,
  or,
  pick,
  rowsOf,
  select,
  startOfDay,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { ownRows } from '../own-rows';
import { licenseOf } from './current-license';

/** It stands until the children have moved and the respites are canceled, or the license is in force again. */
export const suspendedTodos = todoSource({
  kind: 'safety',
  about: 'home',
  weighsCases: true,
  only: 'staff',
  urgent: true,
  permission: READ_CHILDREN,
  rows(_audience, { reach }) {
    const [row, home, stay] = [ownRows(licenses), rowsOf(publishedHomes), rowsOf(publishedStays)];
    const license = licenseOf(home);
    const since = coalesce(
      coalesce(columnNamed<string | null>(row, 'stoppedOn'), row.beginDate),
      home.today,
    );
    const isSuspended = is(license.standing, 'suspended');
    // A home that takes a child long after its license was closed applies anew, which the pipeline follows.
    const stays = select()
      .from(stay)
      .where(
        and(
          is(stay.providerId, home.id),
          not(stay.ended),
          or(isSuspended, compare(stay.beginDate, '<=', since), is(stay.kind, 'Respite')),
          caseInReach(reach, stay),
        ),
      );
    return select({
      ...pick(row, 'id', 'number'),
      isSuspended,
      providerId: home.id,
      at: startOfDay(since, home.timeZone),
    })
      .from(row)
      .innerJoin(home, joinedOn(is(home.id, row.providerId)))
      .innerJoin(license, joinedOn(is(license.id, row.id)))
      .where(
        and(
          isAmong(row.status, ['Suspended', 'Closed']),
          or(isSuspended, is(row.status, 'Closed')),
          home.active,
          exists(stays),
        ),
      );
  },
  describe: ({ number, isSuspended }) => ({
    title: isSuspended
      ? { text: 'A child is placed or booked in a home whose license is suspended' }
      : { text: 'A child is placed or booked in a home whose license is closed' },
    detail: verbatim(number),
    clock: 'waiting',
    link: homePaths.licensing,
  }),
});
