import {
  AGENCY_ZONE,
  and,
  coalesce,
  compare,
  is,
  isNull,
  joinedOn,
  not,
  or,
  pick,
  plusDays,
  select,
  startOfDay,
  TODAY,
} from '@hearth/server/database';

import { sql } from 'kysely';
import { childRows, hasLeftCare } from '../own-rows';
import { livingHomeOf } from '../placements/living-home';
import { orderRows } from './medication.tables';

const CONSENT_NOTICE_DAYS = 30;
const REVIEW_NOTICE_DAYS = 14;

/** The psychotropic orders that lack a consent, or whose consent or review falls due while they last. */
export function consentsDue() {
  const [order, child] = [orderRows(), childRows()];
  const dueBy = (date: typeof order.endDate, days: number) =>
    sql<
      string | null
    >`CASE WHEN ${date} <= ${plusDays(TODAY, days)} AND coalesce(${date} + 1 < ${order.endDate}, true) THEN ${date} END`;
  const consentUntil = dueBy(order.consentUntil, CONSENT_NOTICE_DAYS);
  const reviewDate = dueBy(order.reviewDate, REVIEW_NOTICE_DAYS);
  const lacking = and(isNull(order.consentBy), isNull(order.consentUntil));
  const due = sql<string>`least(${consentUntil}, ${reviewDate})`;
  return select({
    ...pick(order, 'id', 'childId', 'medication'),
    ...{ consentUntil, reviewDate, lacking, name: child.name, today: TODAY },
    providerId: livingHomeOf(child.id),
    at: sql<Date>`CASE WHEN ${lacking} THEN ${order.timedAt} ELSE ${startOfDay(due, AGENCY_ZONE)} END`,
  })
    .from(order)
    .innerJoin(child, joinedOn(is(child.id, order.childId)))
    .where(
      and(
        order.psychotropic,
        coalesce(compare(order.endDate, '>', TODAY), true),
        not(coalesce(is(order.endDate, order.beginDate), false)),
        or(lacking, not(isNull(due))),
        not(hasLeftCare(child)),
      ),
    );
}
