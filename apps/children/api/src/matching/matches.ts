import type { Match, MatchQuery, StayKind } from '@hearth/contracts';
import { found, hasWords, offsetOf, StateRule, toPage, type Db } from '@hearth/server';
import { assess, bestFirst, type Needs, type Offer } from './assess';

const NEEDS = `
  SELECT birth_date AS "birthDate", gender, level_of_care AS "levelOfCare", county, state,
    ARRAY(SELECT condition FROM children.child_conditions WHERE child_id = c.id AND coalesce(end_date > current_date, true)) AS conditions
  FROM children.children c WHERE id = $1`;

/** The one home that `$2` names, or those that `$3` finds, or those of the child's state and of their siblings. */
const OFFERS = `
  WITH child AS (SELECT state, case_number FROM children.children WHERE id = $1),
  placed AS (
    SELECT stay.provider_id, array_agg(other.birth_date::text) AS born,
      count(*) FILTER (WHERE shared.plain(other.case_number) = (SELECT shared.plain(case_number) FROM child)) AS siblings
    FROM children.children other
    JOIN (SELECT DISTINCT child_id, provider_id FROM children.published_stays WHERE current) stay ON stay.child_id = other.id
    WHERE other.id <> $1 AND ($2::uuid IS NULL OR stay.provider_id = $2) GROUP BY 1
  )
  SELECT home.id, home.name, home.type, home.phone, home.today, home.active, home.county, home.state,
    licensed, licensed_until AS "licensedUntil", capacity, caregivers, own_children AS "ownChildren",
    refused_levels AS "refusedLevels", refused_conditions AS "refusedConditions", preferences,
    coalesce(born, '{}') AS "placedChildren", coalesce(siblings, 0) AS siblings
  FROM provider_records.published_homes home
  JOIN provider_records.published_care care ON care.provider_id = home.id
  LEFT JOIN placed ON placed.provider_id = home.id
  WHERE home.id = $2 OR ($2 IS NULL AND home.active AND ${hasWords(`home.name || ' ' || home.number`, '$3')}
    AND ($3 IS NOT NULL OR siblings > 0 OR coalesce(home.state = (SELECT state FROM child), true))
    AND NOT EXISTS (SELECT FROM children.published_stays WHERE child_id = $1 AND provider_id = home.id AND kind = 'Primary' AND current))
  ORDER BY home.name, home.id`;

async function assessHomes(
  db: Db,
  childId: string,
  { kind, home, search }: Pick<MatchQuery, 'kind' | 'home' | 'search'>,
) {
  const [child] = await db.query<[Needs]>(NEEDS, [childId]);
  const rules = await db.find(StateRule);
  const offers = await db.query<(Offer & Omit<Match, 'reasons' | 'warnings'>)[]>(OFFERS, [
    childId,
    home,
    search || null,
  ]);
  return offers.map((offer) => ({
    ...offer,
    ...assess(child, offer, found(rules.find(({ state }) => state === offer.state)), kind),
  }));
}

export async function findMatches(db: Db, childId: string, query: MatchQuery) {
  const all = (await assessHomes(db, childId, query)).toSorted(bestFirst);
  return toPage(all.slice(offsetOf(query), offsetOf(query) + query.pageSize), all.length, query);
}

export const warningsFor = async (db: Db, childId: string, home: string, kind: StayKind) =>
  (await assessHomes(db, childId, { kind, home }))[0]?.warnings;
