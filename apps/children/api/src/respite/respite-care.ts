import { publishedStays, type RespiteCare } from '@hearth/children-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { caseInReach, isLivingThere, nameKnownTo, type HomeVisit } from '@hearth/server/access';
import {
  and,
  compare,
  derived,
  is,
  joinedOn,
  lateral,
  lookUp,
  readAll,
  rowsOf,
  select,
  countRows,
  type Db,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { handoverOf, isToCome } from './handover';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';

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

function guestsOf(db: Db, visit: HomeVisit) {
  const { reach, home } = visit;
  const [stay, member, request] = [
    rowsOf(publishedStays),
    rowsOf(RespiteChild),
    rowsOf(StoredRespiteRequest),
  ];
  const { providerId } = request;
  const asker = { providerId, place: lookUp(publishedHomes, 'name', providerId).$notNull() };
  return readAll(
    db,
    select({
      id: stay.id,
      firstName: sql<string>`children.first_name(${nameKnownTo(home.id, stay.childId)})`,
      ...handoverOf(visit, request, stay, asker),
    })
      .from(stay)
      .innerJoin(member, joinedOn(is(member.stayId, stay.id)))
      .innerJoin(request, joinedOn(is(request.id, member.requestId)))
      .where(and(is(stay.providerId, home.id), isToCome(request, stay), caseInReach(reach, stay)))
      .orderBy(stay.beginDate)
      .orderBy(stay.id),
  );
}

export async function readRespiteCare(db: Db, visit: HomeVisit): Promise<RespiteCare> {
  const year = Number(visit.home.today.slice(0, 4));
  return {
    year,
    children: await daysOfChildren(db, visit, year),
    guests: await guestsOf(db, visit),
  };
}
