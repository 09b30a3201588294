import { doses as doseSection, type HomeDoses } from '@hearth/children-contract';
import { addDays } from '@hearth/contracts';
import type { HomeVisit } from '@hearth/server/access';
import { audit, auditGlance } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { currentChildren } from '../homes/home-children';
import { Reminded } from './medication.tables';
import { asSeenBy, readCharts } from './read-doses';
import { daysIn, isInSight, readStays } from './whereabouts';

/** All that a phone needs to work out which doses are due, also after a week without a signal. */
export async function homeDoses(db: Db, visit: HomeVisit): Promise<HomeDoses> {
  const { caller, home } = visit;
  const { today, timeZone } = home;
  const { items } = await currentChildren(db, visit);
  const ids = items.map(({ id }) => id);
  // An order that has just ended ties its last doses to the next.
  const lately = addDays(today, -2);
  const chartOf = await readCharts(db, ids, { from: today, to: today, timeZone }, home.id);
  const allStays = await readStays(db, ids);
  const children = items.map(({ id, name }) => {
    const { orders, doses } = chartOf(id);
    const stays = allStays.filter(({ childId }) => childId === id);
    const first = stays[0]?.firstName ?? name;
    // No dose goes to the wrong one of two children with one first name.
    const firstName = allStays.some((one) => one.firstName === first && one.childId !== id)
      ? name
      : first;
    return {
      ...{ id, firstName, ...daysIn(stays, home.id) },
      orders: orders.filter(({ endDate }) => (endDate ?? today) >= lately),
      doses: doses.filter(isInSight(caller, stays)).map(asSeenBy(visit)),
    };
  });
  await auditGlance(
    db,
    visit,
    doseSection.name,
    children.filter(({ orders }) => orders.length > 0).map(({ id }) => id),
  );
  return { timeZone, children, reminders: await db.existsBy(Reminded, { userId: caller.id }) };
}

export async function chooseReminders(tx: Db, visit: HomeVisit, wanted: boolean) {
  const [userId, providerId] = [visit.caller.id, visit.home.id];
  await (wanted
    ? tx.upsert(Reminded, { userId, providerId }, ['userId'])
    : tx.delete(Reminded, { userId }));
  await audit(tx, visit, { action: 'dose.reminders', providerId, details: { wanted } });
}
