import {
  facilityTypes,
  isFamily,
  type PageQuery,
  type Stay,
  type StayKind,
} from '@hearth/contracts';
import {
  notFound,
  openRequestOn,
  queryPage,
  sqlList,
  wordingOf,
  type ChildVisit,
  type Db,
} from '@hearth/server';

/**
 * A family knows by name only itself, a facility, and a respite home during its own time with the
 * child. `$3` is the family's home, or null for staff.
 */
const NAMED = `$3::uuid IS NULL OR p.provider_id = $3 OR (p.provider_id IS NULL AND p.place_type IN (${sqlList(facilityTypes)}))
  OR (p.kind = 'Respite' AND EXISTS (
    SELECT FROM children.published_stays own
    WHERE own.child_id = p.child_id AND own.provider_id = $3 AND own.kind = 'Primary'
      AND daterange(own.begin_date, own.end_date) @> p.begin_date
  ))`;

/** A child's placement history, or the respites used. */
export function listStays(
  db: Db,
  { caller, child, home }: ChildVisit,
  kind: StayKind,
  query: PageQuery,
) {
  if (kind === 'Primary' && child.respiteOnly) throw notFound();
  const select = `
    SELECT p.id, p.version, p.kind, NOT stay.current AS ended, ${wordingOf('p.level_of_care_id')} AS "levelOfCare",
      p.begin_date AS "beginDate", p.end_date AS "endDate",
      CASE WHEN ${NAMED} THEN stay.place ELSE coalesce(home.type, p.place_type, 'Family home') END AS place,
      p.reason_for_move AS "reasonForMove", p.behaviors,
      CASE WHEN $3 IS NULL THEN p.rate END AS rate,
      CASE WHEN $3 IS NULL THEN p.override_reason END AS "overrideReason",
      ${openRequestOn('p.id', '$4')}
    FROM children.placements p
    JOIN children.published_stays stay USING (id)
    LEFT JOIN provider_records.published_homes home ON home.id = p.provider_id
    WHERE p.child_id = $1 AND p.kind = $2`;
  const parameters = [child.id, kind, isFamily(caller) ? caller.providerId : null, home?.id];
  return queryPage<Stay>(
    db,
    { select, orderBy: 'ended, p.begin_date DESC, p.id', parameters },
    query,
  );
}
