import type { HomeAgenda } from '@hearth/children-contract';
import { addDays } from '@hearth/contracts';
import type { HomeVisit } from '@hearth/server/access';
import { auditGlance } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { appointmentsIn, byTime, entryFor, hearingsIn } from './entries';
import { childrenIn } from './standing';
import { hasOn } from './whose-days';
import { reachOf } from './whose-words';

const DAYS_AHEAD = 8;

/** What is on for a home's children, on the days that it has them. */
export async function readAgenda(db: Db, visit: HomeVisit): Promise<HomeAgenda> {
  const { id: providerId, today, timeZone } = visit.home;
  const children = await childrenIn(db, visit.reach, providerId);
  const span = {
    childIds: children.map(({ id }) => id),
    from: addDays(today, -1),
    to: addDays(today, DAYS_AHEAD),
    andNext: true,
  };
  const [rows, hearings] = [await appointmentsIn(db, span), await hearingsIn(db, span)];
  const entries = children.flatMap(({ id, stays }) =>
    [
      ...rows
        .filter(({ childId, endDate }) => childId === id && !endDate)
        .map((row) => entryFor(row, stays, { homeId: providerId, reaches: reachOf(visit) })),
      ...hearings.filter(({ childId }) => childId === id),
    ].filter(({ date }) => hasOn(stays, providerId, date)),
  );
  const shown = [...new Set(entries.map(({ childId }) => childId))];
  await auditGlance(db, visit, 'calendar', shown);
  return { timeZone, from: span.from, children, entries: entries.toSorted(byTime) };
}
