import { publishedStays, type RespiteCare } from '@hearth/children-contract';
import { caseInReach, isLivingThere, nameKnownTo, type HomeVisit } from '@hearth/server/access';
import {
  and,
  compare,
  derived,
  is,
  joinedOn,
  lateral,
  not,
  readAll,
  rowsOf,
  select,
  countRows,
  type Db,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { handoverOf } from './handover';
import type { Stays } from './request-state';

/** Each night counts as a day, in the year in which it begins. So does a respite with no night. */
function daysOfChildren(db: Db, { reach, home }: HomeVisit, year: number) {
  const [own, respite] = [rowsOf(publishedStays), rowsOf(publishedStays)];
  const days = derived(
    select({
      day: sql<string>`generate_series(${respite.beginDate}, greatest(${respite.beginDate}, ${respite.endDate} - 1), '1 day')::date`,
    })
      .from(respite)
      .distinct()
      .where(and(is(respite.childId, own.childId), is(respite.kind, 'Respite'))),
  );
  const counts = lateral(
    select({
      used: countRows(compare(days.day, '<=', home.today)),
      booked: countRows(compare(days.day, '>', home.today)),
    })
      .from(days)
      .where(sql<boolean>`extract(year FROM ${days.day}) = ${year}`),
  );
  const name = nameKnownTo(home.id, own.childId).$notNull();
  return readAll(
    db,
    select({ id: own.childId, name, used: counts.used, booked: counts.booked })
      .from(own, counts)
      .where(and(is(own.providerId, home.id), isLivingThere(own), caseInReach(reach, own)))
      .orderBy(name),
  );
}

const isToCome = (stay: Stays) => and(is(stay.kind, 'Respite'), not(stay.ended));

function guestsOf(db: Db, visit: HomeVisit) {
  const [{ reach, home }, stay] = [visit, rowsOf(publishedStays)];
  return readAll(
    db,
    select({
      firstName: sql<string>`children.first_name(${nameKnownTo(home.id, stay.childId)})`,
      ...handoverOf(visit, stay, 'host'),
    })
      .from(stay)
      .where(and(is(stay.providerId, home.id), isToCome(stay), caseInReach(reach, stay)))
      .orderBy(stay.beginDate)
      .orderBy(stay.id),
  );
}

function staysAway(db: Db, visit: HomeVisit) {
  const [{ reach, home }, own, stay] = [visit, rowsOf(publishedStays), rowsOf(publishedStays)];
  return readAll(
    db,
    select({
      name: nameKnownTo(home.id, own.childId).$notNull(),
      ...handoverOf(visit, stay, own.providerId.$notNull()),
    })
      .from(own)
      .innerJoin(stay, joinedOn(is(stay.childId, own.childId), isToCome(stay)))
      .where(and(is(own.providerId, home.id), isLivingThere(own), caseInReach(reach, own)))
      .orderBy(stay.beginDate)
      .orderBy(stay.id),
  );
}

export async function readRespiteCare(
  db: Db,
  visit: HomeVisit,
  year = Number(visit.home.today.slice(0, 4)),
): Promise<RespiteCare> {
  return {
    year,
    children: await daysOfChildren(db, visit, year),
    guests: await guestsOf(db, visit),
    away: await staysAway(db, visit),
  };
}
