import { READ_CHILDREN, verbatim } from '@hearth/contracts';
import { homePaths, licenses, publishedHomes } from '@hearth/provider-records-contract';
import { caseInReach, known } from '@hearth/server/access';
import {
  and,
  coalesce,
  columnNamed,
  exists,
  is,
  joinedOn,
  not,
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
    const [row, home, stay] = [
      ownRows(licenses),
      rowsOf(publishedHomes),
      rowsOf(known.stays.answer),
    ];
    const license = licenseOf(home);
    const stays = select()
      .from(stay)
      .where(and(is(stay.providerId, home.id), not(stay.ended), caseInReach(reach, stay)));
    const since = coalesce(
      coalesce(columnNamed<string | null>(row, 'stoppedOn'), row.beginDate),
      home.today,
    );
    return select({
      ...pick(row, 'id', 'number'),
      providerId: home.id,
      at: startOfDay(since, home.timeZone),
    })
      .from(row)
      .innerJoin(home, joinedOn(is(home.id, row.providerId)))
      .innerJoin(license, joinedOn(is(license.id, row.id)))
      .where(
        and(
          is(row.status, 'Suspended'),
          is(license.standing, 'suspended'),
          home.active,
          exists(stays),
        ),
      );
  },
  describe: ({ number }) => ({
    title: { text: 'A child is placed or booked in a home whose license is suspended' },
    detail: verbatim(number),
    clock: 'waiting',
    link: homePaths.licensing,
  }),
});
