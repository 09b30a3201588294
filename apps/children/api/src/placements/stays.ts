import {
  facilityTypes,
  publishedPlacements,
  publishedStays,
  type Stay,
  type StayKind,
  type StayQuery,
} from '@hearth/children-contract';
import { isAgency, type Phrase } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { todayOf, type ChildVisit } from '@hearth/server/access';
import { wordingOf } from '@hearth/server/agency';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
  isAmong,
  isNull,
  joinedOn,
  lookUp,
  not,
  NULL,
  onlyIf,
  or,
  pick,
  queryPage,
  rowsOf,
  select,
  type Db,
  type Select,
} from '@hearth/server/database';
import { found, notFound } from '@hearth/server/http';
import { openRequestOn } from '@hearth/server/requests';
import { sql } from 'kysely';
import { placeInReach, placementRows } from '../own-rows';
import { historyOf, type History } from './history';
import { hidingFamilies } from './other-families';
import { whyNotReopen } from './rules';
import { restoredByUndoing } from './undoing';

/** A family knows by name only itself, a facility, and a respite home during its own time with the child. */
function isKnownTo(providerId: string | null, stay: ReturnType<typeof placementRows>) {
  const own = rowsOf(publishedStays);
  const meanwhile = select()
    .from(own)
    .where(
      and(
        is(own.childId, stay.childId),
        is(own.providerId, providerId),
        is(own.kind, 'Primary'),
        sql`daterange(${own.beginDate}, ${own.endDate}) @> ${stay.beginDate}`,
      ),
    );
  return or(
    is(stay.providerId, providerId),
    and(isNull(stay.providerId), isAmong(stay.placeType, facilityTypes)),
    and(is(stay.kind, 'Respite'), not(stay.canceled), exists(meanwhile)),
  );
}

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
  const family = !isAgency(caller);
  const [stored, published] = [placementRows(), rowsOf(publishedPlacements)];
  const kindOfPlace = sql<string>`coalesce(${lookUp(publishedHomes, 'type', stored.providerId)}, ${stored.placeType}, 'Family home')`;
  const stays: Select<Stay> = select({
    ...pick(stored, 'id', 'version', 'kind', 'beginDate', 'endDate', 'reasonShared', 'behaviors'),
    reasonForMove: family
      ? onlyIf(stored.reasonShared, stored.reasonForMove)
      : stored.reasonForMove,
    ended: published.ended,
    state: sql<
      Stay['state']
    >`CASE WHEN ${stored.mistaken} THEN 'mistaken' WHEN ${stored.canceled} THEN 'canceled' WHEN ${published.ended} THEN 'ended'
      WHEN ${compare(stored.beginDate, '>', todayOf(visit))} THEN 'booked' ELSE 'current' END`,
    earlierPlace: NULL,
    reopenable: sql.lit(false),
    levelOfCare: wordingOf(stored.levelOfCareId),
    place: family
      ? coalesce(onlyIf(isKnownTo(caller.providerId, stored), published.place), kindOfPlace)
      : placeInReach(visit.reach, published),
    rate: family ? NULL : stored.rate,
    overrideReason: family ? NULL : stored.overrideReason,
    warnings: family ? sql<Phrase[]>`'[]'::jsonb` : stored.warnings,
    openRequestId: openRequestOn(stored.id, home?.id ?? null),
  })
    .from(stored)
    .innerJoin(published, joinedOn(is(published.id, stored.id)))
    .where(
      and(
        is(stored.childId, child.id),
        is(stored.kind, kind),
        (family || !query.mistaken) && not(stored.mistaken),
        family && kind === 'Primary' && not(stored.canceled),
      ),
    )
    .orderBy(stored.mistaken)
    .orderBy(published.ended)
    .orderBy(stored.beginDate, 'desc')
    .orderBy(stored.endDate, 'desc')
    .orderBy(stored.id);
  const page = await queryPage(db, stays, query);
  if (family) {
    const hide = await hidingFamilies(db, child.id, caller.providerId);
    const items = page.items.map((stay) => ({
      ...stay,
      reasonForMove: hide(stay.reasonForMove),
      behaviors: hide(stay.behaviors),
    }));
    return { ...page, items };
  }
  const history = await historyOf(db, visit);
  return { ...page, items: page.items.map((stay) => ({ ...stay, ...waysBack(history, stay.id) })) };
}
