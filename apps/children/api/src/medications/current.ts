import { doseName, isAhead, lacksTimes, timingWords, type Order } from '@hearth/children-contract';
import { addDays, inEnglish, type Translate } from '@hearth/contracts';
import { todayOf, type RowVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { readOrders } from './read-orders';

const detailOf = (order: Order, day: string, t: Translate) =>
  [
    order.route && t('{{route, term}}', { route: order.route }),
    timingWords(order, t),
    // The label may say more than the times do.
    !lacksTimes(order) &&
      order.frequency !== 'As needed' &&
      order.frequency &&
      t('{{frequency, term}}', { frequency: order.frequency }),
    order.beginDate &&
      order.beginDate > day &&
      t('Begins on {{date, day}}', { date: order.beginDate }),
    order.endDate && t('Last day: {{date, day}}', { date: addDays(order.endDate, -1) }),
    order.pending && t('Not yet accepted by staff'),
  ]
    .filter(Boolean)
    .join(' · ') || null;

/** What some children take today or will take, also what a home has reported and staff have not yet accepted. */
export async function currentMedications(
  db: Db,
  childIds: string[],
  visit: RowVisit,
  t: Translate = inEnglish,
) {
  const day = todayOf(visit);
  return (await readOrders(db, childIds, visit.home?.id))
    .filter((order) => isAhead(order, day))
    .map((order) => ({ ...order, name: doseName(order), detail: detailOf(order, day, t) }));
}
