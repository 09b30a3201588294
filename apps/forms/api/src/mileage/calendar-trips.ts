import { publishedOutings, publishedStays } from '@hearth/children-contract';
import { addDays } from '@hearth/contracts';
import { CLAIM_DAYS, type CalendarTrip } from '@hearth/forms-contract';
import { publishedMembers } from '@hearth/provider-records-contract';
import { caseInReach, type HomeVisit } from '@hearth/server/access';
import {
  and,
  compare,
  exists,
  is,
  joinedOn,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { translatorOf } from '@hearth/server/platform';
import { sql } from 'kysely';
import { StoredClaim, StoredTrip } from './entities';
import { isOfHousehold } from './household-driver';

/** What the home's children attended while it had them, unless someone else drove. Siblings who went together are one trip. */
async function outingsSince(db: Db, { home, reach }: HomeVisit, since: string) {
  const [outing, stay] = [rowsOf(publishedOutings), rowsOf(publishedStays)];
  const wasThere = select()
    .from(stay)
    .where(
      and(
        is(stay.providerId, home.id),
        is(stay.childId, outing.childId),
        caseInReach(reach, stay),
        sql`daterange(${stay.beginDate}, ${stay.endDate}, '[]') @> ${outing.date}`,
      ),
    );
  const member = rowsOf(publishedMembers);
  const outings = await readAll(
    db,
    select({
      ...pick(outing, 'date', 'kind', 'place'),
      drivers: sql<(string | null)[]>`array_agg(DISTINCT ${outing.driver})`,
      household: sql<
        string[]
      >`ARRAY(SELECT ${member.name} FROM ${member} WHERE ${is(member.providerId, home.id)})`,
      entryIds: sql<string[]>`array_agg(${outing.id})`,
      childIds: sql<string[]>`array_agg(DISTINCT ${outing.childId})`,
    })
      .from(outing)
      .where(
        and(compare(outing.date, '>=', since), exists(wasThere), is(outing.providerId, home.id)),
      )
      .groupBy([outing.date, outing.time, outing.kind, outing.place])
      .orderBy(outing.date, 'desc')
      .orderBy(outing.time)
      .orderBy(outing.kind),
  );
  return outings.filter(({ drivers, household }) =>
    drivers.some((driver) => !driver || isOfHousehold(driver, household)),
  );
}

function tripsSince(db: Db, providerId: string, since: string) {
  const [trip, claim] = [rowsOf(StoredTrip), rowsOf(StoredClaim)];
  return readAll(
    db,
    select(pick(trip, 'date', 'childIds', 'from', 'to', 'miles', 'roundTrip', 'purpose'))
      .from(trip)
      .innerJoin(claim, joinedOn(is(claim.id, trip.claimId)))
      .where(and(is(claim.providerId, providerId), compare(trip.date, '>=', since)))
      .orderBy(trip.date, 'desc'),
  );
}

/**
 * The attended appointments that no claim of the home has yet. A claimed trip stands for one of its children's on its day, also if
 * it was typed by hand: the one with its purpose, or else the first. A place that was claimed before brings its miles.
 */
export async function calendarTrips(db: Db, visit: HomeVisit): Promise<CalendarTrip[]> {
  const since = addDays(visit.home.today, -CLAIM_DAYS);
  const t = translatorOf(visit.caller.language ?? 'en');
  const outings = (await outingsSince(db, visit, since)).map((outing) => ({
    ...outing,
    purpose: [t('{{kind, term}}', { kind: outing.kind }), outing.place].filter(Boolean).join(', '),
  }));
  const trips = await tripsSince(db, visit.home.id, since);

  const claimedAs = new Map<(typeof outings)[number], (typeof trips)[number]>();
  for (const byPurpose of [true, false]) {
    const used = new Set(claimedAs.values());
    for (const trip of trips.filter((one) => !used.has(one))) {
      const outing = outings.find(
        (one) =>
          one.date === trip.date &&
          !claimedAs.has(one) &&
          one.childIds.some((id) => trip.childIds.includes(id)) &&
          (!byPurpose || one.purpose === trip.purpose),
      );
      if (outing) claimedAs.set(outing, trip);
    }
  }
  return outings
    .filter((outing) => !claimedAs.has(outing))
    .map(({ entryIds, date, childIds, place, purpose }) => {
      const before = place ? trips.find((trip) => trip.purpose === purpose) : undefined;
      return {
        ...{ entryIds, date, childIds, purpose },
        from: before?.from ?? null,
        to: before?.to ?? place,
        miles: before?.miles ?? null,
        roundTrip: before?.roundTrip ?? true,
      };
    });
}
