import type { Match, MatchQuery } from '@hearth/children-contract';
import { agencyToday } from '@hearth/contracts';
import { entryNamed, loadLookups, StateRule, wordingOf, wordingOrOwn } from '@hearth/server/agency';
import { hasWords, offsetOf, toPage, type Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { assess, bestFirst, nearness } from './assess';
import type { Needs, Offer, Wanted } from './offer';

const FIRST_ROUND = 100;

const NEEDS = `
  SELECT birth_date AS "birthDate", gender, ${wordingOf('c.level_of_care_id')} AS "levelOfCare", county, state,
    coalesce(c.end_date <= children.today_in(NULL), false) AS "leftCare",
    ARRAY(SELECT ${wordingOrOwn('conditions', 'known.condition')} FROM children.child_conditions known WHERE child_id = c.id AND coalesce(end_date > current_date, true)) AS conditions,
    ARRAY(
      SELECT provider_id FROM children.children other, LATERAL (
        SELECT DISTINCT provider_id FROM children.published_stays WHERE child_id = other.id AND current AND provider_id IS NOT NULL
      ) stay WHERE shared.plain(other.case_number) = shared.plain(c.case_number) AND other.id <> c.id
    ) AS "siblingHomes"
  FROM children.children c WHERE id = $1`;

/** `siblingHomes` names a home once for each sibling who is in it. */
type Child = Needs & { siblingHomes: string[]; leftCare: boolean };

/** The one home that `$2` names, or those that `$3` finds, or those of the child's state and of their siblings. */
const CANDIDATES = `
  SELECT id, name, county, state FROM provider_records.published_homes home
  WHERE id = $2 OR ($2 IS NULL AND active AND ${hasWords(`name || ' ' || number`, '$3')}
    AND ($3 IS NOT NULL OR id = ANY($4) OR $5::text IS NULL OR state = $5)
    AND id <> ALL(ARRAY(
      SELECT provider_id FROM children.published_stays WHERE child_id = $1 AND kind = 'Primary' AND current AND provider_id IS NOT NULL
    )))`;

/** Some of the candidates: the siblings' homes first, then by the miles to each place in `$6`. */
const OFFERS = `
  SELECT home.id, home.name, home.type, home.phone, home.today, home.active, home.county, home.state,
    licensed, license_standing AS "licenseStanding", licensed_until AS "licensedUntil", capacity, caregivers, own_children AS "ownChildren",
    refused_levels AS "refusedLevels", refused_conditions AS "refusedConditions", preferences,
    (SELECT coalesce(json_agg(json_build_object(
        'childId', child_id, 'kind', kind, 'beginDate', begin_date, 'endDate', end_date,
        'birthDate', (SELECT birth_date FROM children.children WHERE id = child_id)
      )), '[]') FROM children.published_stays WHERE provider_id = home.id AND NOT ended AND child_id <> $1) AS stays,
    cardinality(array_positions($4, home.id)) AS siblings
  FROM unnest(ARRAY(
    SELECT id FROM (${CANDIDATES}) candidate
    ORDER BY id <> ALL($4), ($6::jsonb -> concat(county, state))::int, name, id LIMIT $7 OFFSET $8
  )) WITH ORDINALITY chosen (id, position)
  JOIN provider_records.published_homes home USING (id)
  JOIN provider_records.published_care care ON care.provider_id = home.id
  ORDER BY position`;

/**
 * The best `wanted` homes, and how many there are in all. Homes are weighed nearest first, and once
 * enough of them have no warning, none that is farther away could come before those.
 */
async function bestHomes(
  db: Db,
  childId: string,
  stay: Wanted,
  { home, search }: Pick<MatchQuery, 'home' | 'search'>,
  wanted: number,
) {
  const [child] = await db.query<[Child]>(NEEDS, [childId]);
  if (child.leftCare) return { best: [], total: 0 };
  const rules = await db.find(StateRule);
  const lookups = await loadLookups(db);
  const isListed = (condition: string) => Boolean(entryNamed(lookups, 'conditions', condition));
  const parameters = [childId, home, search || null, child.siblingHomes, child.state];
  const places = await db.query<(Pick<Offer, 'county' | 'state'> & { homes: number })[]>(
    `SELECT county, state, count(*) AS homes FROM (${CANDIDATES}) candidate GROUP BY 1, 2`,
    parameters,
  );
  const total = places.reduce((sum, { homes }) => sum + homes, 0);
  const miles = Object.fromEntries(
    places.map((place) => [`${place.county ?? ''}${place.state}`, nearness(child, place).miles]),
  );

  const weighed = [];
  for (let offset = 0, limit = FIRST_ROUND; offset < total; offset += limit, limit *= 2) {
    const offers = await db.query<(Offer & Omit<Match, 'reasons' | 'warnings' | 'notes'>)[]>(
      OFFERS,
      [...parameters, miles, limit, offset],
    );
    for (const offer of offers) {
      const rule = found(rules.find(({ state }) => state === offer.state));
      weighed.push({ ...offer, ...assess(child, offer, stay, { rule, isListed }) });
    }
    if (weighed.filter(({ warnings }) => warnings.length === 0).length >= wanted) break;
  }
  return { best: weighed.toSorted(bestFirst).slice(0, wanted), total };
}

export async function findMatches(db: Db, childId: string, query: MatchQuery) {
  const { kind, beginDate = agencyToday(), endDate = null } = query;
  const stay = { kind, beginDate, endDate };
  const { best, total } = await bestHomes(
    db,
    childId,
    stay,
    query,
    offsetOf(query) + query.pageSize,
  );
  return toPage(best.slice(offsetOf(query)), total, query);
}

export const warningsFor = async (db: Db, childId: string, home: string, stay: Wanted) =>
  found((await bestHomes(db, childId, stay, { home }, 1)).best[0]).warnings;
