import { childConditions, publishedStays, type MatchQuery } from '@hearth/children-contract';
import {
  publishedAvailability,
  publishedCare,
  publishedChecks,
  publishedHomes,
  publishedLicensing,
} from '@hearth/provider-records-contract';
import { homeInReach, isLivingThere, notSealed, type Reach } from '@hearth/server/access';
import { wordingOf, wordingOrOwn } from '@hearth/server/agency';
import {
  and,
  arrayOf,
  countRows,
  derived,
  exists,
  hasWords,
  is,
  isAnyOf,
  isSet,
  joinedOn,
  jsonOf,
  lateral,
  listWhere,
  nameAndNumber,
  not,
  or,
  pick,
  plain,
  readAll,
  readOne,
  rowsOf,
  scalar,
  select,
  TODAY,
  type Db,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { childRows, hasLeftCare, ownRows } from '../own-rows';
import { checkRankOf } from './checks';

/** `siblingHomes` names a home once for each sibling who is in it, and who is not among those who go `together`. */
export async function needsOf(db: Db, reach: Reach, childId: string, together: string[]) {
  const [child, sibling, condition, stay] = [
    childRows(),
    childRows(),
    ownRows(childConditions),
    rowsOf(publishedStays),
  ];
  const conditions = select({
    name: wordingOrOwn('conditions', condition.condition, condition.conditionId).$notNull(),
  })
    .from(condition)
    .where(
      and(is(condition.childId, child.id), sql`coalesce(${condition.endDate} > ${TODAY}, true)`),
    );
  const homes = lateral(
    select({ id: stay.providerId.$notNull() })
      .from(stay)
      .distinct()
      .where(and(is(stay.childId, sibling.id), stay.current, isSet(stay.providerId))),
  );
  const siblingHomes = select(pick(homes, 'id'))
    .from(sibling, homes)
    .where(
      and(
        is(plain(sibling.caseNumber), plain(child.caseNumber)),
        not(isAnyOf(sibling.id, together)),
        notSealed(reach, sibling.id),
      ),
    );
  const licensing = rowsOf(publishedLicensing);
  const needs = await readOne(
    db,
    select({
      ...pick(child, 'id', 'birthDate', 'gender', 'county', 'state'),
      levelOfCare: wordingOf(child.levelOfCareId),
      leftCare: hasLeftCare(child),
      conditions: arrayOf(conditions),
      siblingHomes: arrayOf(siblingHomes),
      checksInUse: exists(select().from(licensing).where(licensing.inUse)),
    })
      .from(child)
      .where(is(child.id, childId)),
  );
  return { ...needs, reach, together };
}

type Child = Awaited<ReturnType<typeof needsOf>>;
type Sought = Pick<MatchQuery, 'home' | 'search'>;

/** The one home that is named, or those that a search finds, or those of the child's state and of their siblings. */
function candidatesFor(
  { together, state, siblingHomes, reach }: Child,
  { home: named, search }: Sought,
) {
  const [home, stay] = [rowsOf(publishedHomes), rowsOf(publishedStays)];
  const own = select(pick(stay, 'providerId'))
    .from(stay)
    .where(and(isAnyOf(stay.childId, together), isLivingThere(stay), isSet(stay.providerId)));
  const wanted = named
    ? is(home.id, named)
    : and(
        home.active,
        search
          ? hasWords(nameAndNumber(home), search)
          : state && or(isAnyOf(home.id, siblingHomes), is(home.state, state)),
        sql`${home.id} <> ALL(${arrayOf(own)})`,
      );
  return derived(
    select(pick(home, 'id', 'name', 'county', 'state'))
      .from(home)
      .where(and(wanted, homeInReach(reach, home.id))),
  );
}

export function placesOfCandidates(db: Db, child: Child, sought: Sought) {
  const home = candidatesFor(child, sought);
  return readAll(
    db,
    select({ ...pick(home, 'county', 'state'), homes: countRows() })
      .from(home)
      .groupBy([home.county, home.state]),
  );
}

const COUNTS = ['items', 'missing', 'lapsed', 'failed', 'denied', 'firstExpiry'] as const;

interface Round {
  /** To each county and state. */
  miles: Record<string, number>;
  byChecks: boolean;
  limit: number;
  offset: number;
}

/** Some of the candidates: the siblings' homes first, then perhaps by their checks, and then the nearest. */
export function readCandidates(
  db: Db,
  child: Child,
  sought: Sought,
  { miles, byChecks, limit, offset }: Round,
) {
  const [candidate, home, care, said, stay] = [
    candidatesFor(child, sought),
    rowsOf(publishedHomes),
    rowsOf(publishedCare),
    rowsOf(publishedAvailability),
    rowsOf(publishedStays),
  ];
  const [own, everyones] = [rowsOf(publishedChecks), rowsOf(publishedChecks)];
  // The offset has it read for these homes alone.
  const checks = lateral(
    select(pick(own, ...COUNTS))
      .from(own)
      .where(is(own.providerId, home.id))
      .offset(sql.lit(0)),
  );
  const siblingsFirst = select(pick(candidate, 'id'))
    .from(candidate)
    .orderBy(not(isAnyOf(candidate.id, child.siblingHomes)));
  const nearest = (
    byChecks
      ? siblingsFirst
          .innerJoin(everyones, joinedOn(is(everyones.providerId, candidate.id)))
          .orderBy(checkRankOf(everyones))
      : siblingsFirst
  )
    .orderBy(sql`(${miles}::jsonb -> concat(${candidate.county}, ${candidate.state}))::int`)
    .orderBy(candidate.name)
    .orderBy(candidate.id)
    .limit(limit)
    .offset(offset);
  // Through an array, so that only these homes' details are worked out.
  const chosen = derived(
    sql<{
      id: string;
      position: number;
    }>`(SELECT * FROM unnest(${arrayOf(nearest)}) WITH ORDINALITY chosen (id, position))`,
  );
  const staying = childRows();
  const born = scalar(
    select(pick(staying, 'birthDate')).from(staying).where(is(staying.id, stay.childId)),
  ).$notNull();
  return readAll(
    db,
    select({
      ...pick(home, 'id', 'name', 'type', 'phone', 'today', 'active', 'endDate', 'county', 'state'),
      ...pick(
        care,
        'licensed',
        'licenseStanding',
        'licensedUntil',
        'capacity',
        'caregivers',
        'ownChildren',
        'refusedLevels',
        'refusedConditions',
        'preferences',
      ),
      ...pick(said, 'availability', 'notUntil'),
      checks: jsonOf(pick(checks, ...COUNTS)),
      checkRank: checkRankOf(checks),
      stays: listWhere(
        { ...pick(stay, 'childId', 'kind', 'beginDate', 'endDate'), birthDate: born },
        stay,
        and(
          is(stay.providerId, home.id),
          not(stay.ended),
          not(isAnyOf(stay.childId, child.together)),
        ),
      ),
      siblings: sql<number>`cardinality(array_positions(${child.siblingHomes}::uuid[], ${home.id}))`,
    })
      .from(chosen)
      .innerJoin(home, joinedOn(is(home.id, chosen.id)))
      .innerJoin(care, joinedOn(is(care.providerId, home.id)))
      .innerJoin(said, joinedOn(is(said.providerId, home.id)))
      .crossJoin(checks)
      .orderBy(chosen.position),
  );
}
