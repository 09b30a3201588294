import { addDays, addMonths } from '@hearth/contracts';
import { formPaths } from '@hearth/forms-contract';
import { nameKnownTo } from '@hearth/server/access';
import { and, coalesce, compare, derived, isSet, pick, select } from '@hearth/server/database';
import { figureSource } from '@hearth/server/figures';
import { sql } from 'kysely';
import { firstOnRecord, inMonths, visitsOwed } from './owed';

const endOfMonth = (day: string) => addDays(addMonths(`${day.slice(0, 7)}-01`, 1), -1);

/** A visit counts in the month in which its period ends. In the present one, it may yet be made. */
export const visitsOnTime = figureSource({
  figure: 'visits-on-time',
  about: 'case',
  rows({ first, last, today }, { reach }) {
    const through = last < today ? last : today;
    const owed = derived(visitsOwed(reach, inMonths(first, through)));
    return select({
      ...pick(owed, 'providerId', 'childId', 'seenOn', 'alone'),
      id: sql<string>`concat(${owed.providerId}, ${owed.childId})`,
      // The day of the visit where that is in this month, so that it counts for whoever made it.
      day: sql<string>`CASE WHEN ${owed.seenOn} >= date_trunc('month', ${owed.to}::timestamp) THEN ${owed.seenOn} ELSE least(${owed.to}, ${today}::date) END`,
      amount: sql<number>`${isSet(owed.seenOn)}::integer`,
      name: nameKnownTo(owed.providerId, owed.childId),
    })
      .from(owed)
      .where(
        and(
          compare(owed.to, '<=', endOfMonth(through)),
          compare(owed.to, '>=', coalesce(firstOnRecord(), today)),
        ),
      );
  },
  describe({ childId, name, seenOn, alone }) {
    const values = { name: name ?? '', date: seenOn ?? '' };
    const unseen = alone ? '{{name}} was not seen alone' : '{{name}} was not seen';
    return {
      title: childId
        ? { text: seenOn ? '{{name}}, seen {{date, day}}' : unseen, values }
        : { text: seenOn ? 'The home, visited {{date, day}}' : 'No visit in the home', values },
      link: childId ? `${formPaths.visits}?child=${childId}` : formPaths.visits,
    };
  },
});
