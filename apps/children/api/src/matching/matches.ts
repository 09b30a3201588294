import type { MatchQuery } from '@hearth/children-contract';
import { agencyToday } from '@hearth/contracts';
import type { ChildVisit } from '@hearth/server/access';
import { entryNamed, loadLookups, StateRule } from '@hearth/server/agency';
import { offsetOf, toPage, type Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { assess, bestFirst, nearness } from './assess';
import type { Wanted } from './offer';
import { needsOf, offersFor, placesOfCandidates } from './read-offers';

const FIRST_ROUND = 100;

/**
 * The best `wanted` homes, and how many there are in all. Homes are weighed nearest first, and once
 * enough of them have no warning, none that is farther away could come before those.
 */
async function bestHomes(
  db: Db,
  visit: ChildVisit,
  stay: Wanted,
  sought: Pick<MatchQuery, 'home' | 'search'>,
  wanted: number,
) {
  const child = await needsOf(db, visit);
  if (child.leftCare) return { best: [], total: 0 };
  const rules = await db.find(StateRule);
  const lookups = await loadLookups(db);
  const isListed = (condition: string) => Boolean(entryNamed(lookups, 'conditions', condition));
  const places = await placesOfCandidates(db, child, sought);
  const total = places.reduce((sum, { homes }) => sum + homes, 0);
  const miles = Object.fromEntries(
    places.map((place) => [`${place.county ?? ''}${place.state}`, nearness(child, place).miles]),
  );

  const weighed = [];
  for (let offset = 0, limit = FIRST_ROUND; offset < total; offset += limit, limit *= 2) {
    const offers = await offersFor(db, child, sought, { miles, limit, offset });
    for (const offer of offers) {
      const rule = found(rules.find(({ state }) => state === offer.state));
      weighed.push({ ...offer, ...assess(child, offer, stay, { rule, isListed }) });
    }
    if (weighed.filter(({ warnings }) => warnings.length === 0).length >= wanted) break;
  }
  return { best: weighed.toSorted(bestFirst).slice(0, wanted), total };
}

export async function findMatches(db: Db, visit: ChildVisit, query: MatchQuery) {
  const { kind, beginDate = agencyToday(), endDate = null } = query;
  const stay = { kind, beginDate, endDate };
  const { best, total } = await bestHomes(db, visit, stay, query, offsetOf(query) + query.pageSize);
  return toPage(best.slice(offsetOf(query)), total, query);
}

export const warningsFor = async (db: Db, visit: ChildVisit, home: string, stay: Wanted) =>
  found((await bestHomes(db, visit, stay, { home }, 1)).best[0]).warnings;
