import { lacksTimes, medications, publishedStays, type Order } from '@hearth/children-contract';
import { emptyValue } from '@hearth/contracts';
import {
  and,
  coalesce,
  exists,
  is,
  isAnyOf,
  isNull,
  iso,
  isSet,
  not,
  pick,
  plain,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { Message, openRequestOn, RequestRecord } from '@hearth/server/requests';
import { sql } from 'kysely';
import { orderRows } from './medication.tables';

type ChildOrder = Order & { childId: string };

const names = Object.keys(medications.fields) as (keyof typeof medications.fields)[];
const blank = Object.fromEntries(
  Object.entries(medications.fields).map(([name, field]) => [name, emptyValue(field)]),
);

async function acceptedOrders(db: Db, childIds: string[], homeId: string | null) {
  const order = orderRows();
  const rows = await readAll(
    db,
    select({
      ...pick(order, 'id', 'version', 'childId', 'replacesId', 'earlierTimes', ...names),
      timedAt: iso(order.timedAt),
      timedByHome: coalesce(is(order.timedByHome, order.version), false),
      openRequestId: openRequestOn(order.id, homeId),
    })
      .from(order)
      .where(isAnyOf(order.childId, childIds))
      .orderBy(plain(order.medication))
      .orderBy(order.beginDate, (by) => by.asc().nullsFirst())
      .orderBy(order.id),
  );
  return rows.map(({ timedByHome, ...row }): ChildOrder => {
    const homeMayTime = timedByHome || lacksTimes(row);
    return { ...row, earlierTimes: row.earlierTimes ?? [], pending: false, homeMayTime };
  });
}

/**
 * What the child's homes have reported, and staff have not yet answered. It goes along to the next home, which must give it
 * too. A reply reopens a request that was declined, but does not bring its medicine back.
 */
async function reportedOrders(db: Db, childIds: string[], homeId: string | null) {
  const [request, message, stay] = [rowsOf(RequestRecord), rowsOf(Message), rowsOf(publishedStays)];
  const answers = select()
    .from(message)
    .where(and(is(message.requestId, request.id), isSet(message.outcome)));
  const homes = select(pick(stay, 'providerId')).from(stay).where(isAnyOf(stay.childId, childIds));
  const rows = await readAll(
    db,
    select({
      ...pick(request, 'id', 'providerId'),
      childId: request.childId.$notNull(),
      proposal: request.proposal.$castTo<Partial<Order>>(),
      timedAt: iso(request.createdAt),
    })
      .from(request)
      .where(
        and(
          sql`${request.providerId} IN ${homes}`,
          is(request.status, 'open'),
          isAnyOf(request.childId, childIds),
          is(request.section, medications.name),
          isSet(request.proposal),
          isNull(request.rowId),
          not(exists(answers)),
        ),
      )
      .orderBy(request.number),
  );
  return rows.map(({ proposal, providerId, ...request }) => {
    const ours = providerId === homeId;
    // Another home's own words might name it.
    const words = !ours && { source: null, frequencyNotes: null };
    const marks = { version: 1, pending: true, homeMayTime: false, earlierTimes: [] };
    const openRequestId = ours ? request.id : null;
    return {
      ...{ ...blank, replacesId: null, ...proposal, ...words },
      ...{ ...request, ...marks, openRequestId },
    } as ChildOrder;
  });
}

/** All of some children's orders, ended ones too. A new dose that a home has reported already ends the one before. */
export async function readOrders(db: Db, childIds: string[], homeId: string | null = null) {
  const accepted = await acceptedOrders(db, childIds, homeId);
  const reported = await reportedOrders(db, childIds, homeId);
  return [...accepted, ...reported].map((order) => {
    const ends = reported
      .filter((next) => next.replacesId === order.id && next.childId === order.childId)
      .flatMap(({ beginDate, timedAt }) => beginDate ?? timedAt.slice(0, 10));
    const [endDate = null] = [...ends, ...(order.endDate ? [order.endDate] : [])].toSorted();
    return { ...order, endDate };
  });
}
