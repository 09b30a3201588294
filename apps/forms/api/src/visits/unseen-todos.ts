import { joinNames, verbatim } from '@hearth/contracts';
import { formPaths } from '@hearth/forms-contract';
import { nameKnownTo } from '@hearth/server/access';
import {
  arrayOf,
  derived,
  isNull,
  maxOf,
  minOf,
  pick,
  plusDays,
  select,
  startOfDay,
} from '@hearth/server/database';
import { todoSource, type Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { missedLast, visitsOwed } from './owed';
import { ofStaff } from './todos';

/** One for each home, however many there have not been seen. It is overdue if the last one was missed too. */
export const unseenTodos = todoSource({
  ...ofStaff,
  kind: 'unseen',
  about: 'home',
  rows(_: unknown, { reach }: Viewer) {
    const owed = derived(visitsOwed(reach, 'today'));
    const due = sql<string>`CASE WHEN ${missedLast(reach, owed)} THEN ${plusDays(owed.from, -1)} ELSE ${owed.to} END`;
    const home = derived(
      select({
        providerId: owed.providerId,
        at: startOfDay(minOf(due), owed.timeZone),
        months: maxOf(owed.months),
        childIds: sql<string[]>`array_remove(array_agg(${owed.childId}), NULL)`,
      })
        .from(owed)
        .where(isNull(owed.seenOn))
        .groupBy([owed.providerId, owed.timeZone]),
    );
    const child = derived(select({ id: sql<string>`unnest(${home.childIds})` }).from());
    return select({
      ...pick(home, 'providerId', 'at', 'months'),
      id: sql<string>`'visit-' || ${home.providerId}`,
      names: arrayOf(
        select({ name: nameKnownTo(home.providerId, child.id).$notNull() }).from(child),
      ),
    }).from(home);
  },
  describe: ({ months, names }) => ({
    title: { text: months === 1 ? 'Not seen this month' : 'A visit is due' },
    detail:
      names.length > 0 ? verbatim(joinNames(names.toSorted())) : { text: 'A visit in the home' },
    clock: 'due',
    link: formPaths.recordVisit,
  }),
});
