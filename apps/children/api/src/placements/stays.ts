import { facilityTypes, type Stay, type StayKind, type StayQuery } from '@hearth/children-contract';
import { isFamily } from '@hearth/contracts';
import { todayOf, type ChildVisit } from '@hearth/server/access';
import { wordingOf } from '@hearth/server/agency';
import { queryPage, sqlList, type Db } from '@hearth/server/database';
import { found, notFound } from '@hearth/server/http';
import { openRequestOn } from '@hearth/server/requests';
import { historyOf, type History } from './history';
import { whyNotReopen } from './rules';
import { restoredByUndoing } from './undoing';

/**
 * A family knows by name only itself, a facility, and a respite home during its own time with the
 * child. `$3` is the family's home, or null for staff.
 */
const NAMED = `$3::uuid IS NULL OR p.provider_id = $3 OR (p.provider_id IS NULL AND p.place_type IN (${sqlList(facilityTypes)}))
  OR (p.kind = 'Respite' AND NOT p.canceled AND EXISTS (
    SELECT FROM children.published_stays own
    WHERE own.child_id = p.child_id AND own.provider_id = $3 AND own.kind = 'Primary'
      AND daterange(own.begin_date, own.end_date) @> p.begin_date
  ))`;

function waysBack(history: History, id: string) {
  const stay = found(history.stays.find((one) => one.id === id));
  return {
    earlierPlace: restoredByUndoing(stay, history)?.place ?? null,
    reopenable: !whyNotReopen(stay, history),
  };
}

/** A child's placement history, or the respites used. */
export async function listStays(db: Db, visit: ChildVisit, kind: StayKind, query: StayQuery) {
  const { caller, child, home } = visit;
  if (kind === 'Primary' && child.respiteOnly) throw notFound();
  const select = `
    SELECT p.id, p.version, p.kind, stay.ended,
      CASE WHEN p.mistaken THEN 'mistaken' WHEN p.canceled THEN 'canceled' WHEN stay.ended THEN 'ended'
        WHEN p.begin_date > $5 THEN 'booked' ELSE 'current' END AS state,
      NULL AS "earlierPlace", false AS reopenable,
      ${wordingOf('p.level_of_care_id')} AS "levelOfCare",
      p.begin_date AS "beginDate", p.end_date AS "endDate",
      CASE WHEN ${NAMED} THEN stay.place ELSE coalesce(home.type, p.place_type, 'Family home') END AS place,
      p.reason_for_move AS "reasonForMove", p.behaviors,
      CASE WHEN $3 IS NULL THEN p.rate END AS rate,
      CASE WHEN $3 IS NULL THEN p.override_reason END AS "overrideReason",
      ${openRequestOn('p.id', '$4')}
    FROM children.placements p
    JOIN children.published_placements stay USING (id)
    LEFT JOIN provider_records.published_homes home ON home.id = p.provider_id
    WHERE p.child_id = $1 AND p.kind = $2 AND (NOT p.mistaken OR ($3 IS NULL AND $6)) AND ($3 IS NULL OR p.kind = 'Respite' OR NOT p.canceled)`;
  const parameters = [
    child.id,
    kind,
    isFamily(caller) ? caller.providerId : null,
    home?.id,
    todayOf(visit),
    query.mistaken ?? false,
  ];
  const orderBy = 'p.mistaken, ended, p.begin_date DESC, p.end_date DESC, p.id';
  const page = await queryPage<Stay>(db, { select, orderBy, parameters }, query);
  if (isFamily(caller)) return page;
  const history = await historyOf(db, child.id);
  return { ...page, items: page.items.map((stay) => ({ ...stay, ...waysBack(history, stay.id) })) };
}
