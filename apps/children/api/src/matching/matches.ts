import type { MatchQuery } from '@hearth/children-contract';
import { agencyToday, reachChild, type ChildVisit } from '@hearth/server/access';
import { entryNamed, loadLookups, StateRule } from '@hearth/server/agency';
import { offsetOf, toPage, type Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { placesIn } from '@hearth/server/places';
import { assessTogether, bestFirst, nearness } from './assess';
import type { Wanted } from './candidate';
import { needsOf, readCandidates, placesOfCandidates } from './read-candidates';

const FIRST_ROUND = 100;

/**
 * The best `wanted` homes, and how many there are in all. Homes are weighed nearest first, and once
 * enough of them have no warning, none that is farther away could come before those.
 */
async function bestHomes(
  db: Db,
  visit: ChildVisit,
  stay: Wanted,
  sought: Pick<MatchQuery, 'home' | 'search' | 'with'>,
  wanted: number,
) {
  const along = [...new Set(sought.with)].filter((id) => id !== visit.child.id);
  const together = [visit.child.id, ...along];
  const child = await needsOf(db, visit.reach, visit.child.id, together);
  const others = [];
  for (const id of along) {
    await reachChild(db, visit, id);
    others.push(await needsOf(db, visit.reach, id, together));
  }
  if (child.leftCare) return { best: [], total: 0 };
  const rules = await db.find(StateRule);
  const lookups = await loadLookups(db);
  const isListed = (condition: string) => Boolean(entryNamed(lookups, 'conditions', condition));
  const counties = await placesOfCandidates(db, child, sought);
  const places = await placesIn([child, ...others, ...counties].map(({ state }) => state));
  const total = counties.reduce((sum, { homes }) => sum + homes, 0);
  const miles = Object.fromEntries(
    counties.map((place) => [
      `${place.county ?? ''}${place.state}`,
      nearness(child, place, places).miles,
    ]),
  );

  const weighed = [];
  for (let offset = 0, limit = FIRST_ROUND; offset < total; offset += limit, limit *= 2) {
    const candidates = await readCandidates(db, child, sought, { miles, limit, offset });
    for (const home of candidates) {
      const rule = found(rules.find(({ state }) => state === home.state));
      weighed.push({
        ...home,
        ...assessTogether([child, ...others], home, stay, { rule, isListed, places }),
      });
    }
    if (weighed.filter(({ warnings }) => warnings.length === 0).length >= wanted) break;
  }
  return { best: weighed.toSorted(bestFirst).slice(0, wanted), total };
}

export async function findMatches(db: Db, visit: ChildVisit, query: MatchQuery) {
  const { kind, beginDate = agencyToday(visit), endDate = null } = query;
  const stay = { kind, beginDate, endDate };
  const { best, total } = await bestHomes(db, visit, stay, query, offsetOf(query) + query.pageSize);
  return toPage(best.slice(offsetOf(query)), total, query);
}

export const warningsFor = async (db: Db, visit: ChildVisit, home: string, stay: Wanted) =>
  found((await bestHomes(db, visit, stay, { home }, 1)).best[0]).warnings;
