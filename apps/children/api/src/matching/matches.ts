import type { MatchQuery } from '@hearth/children-contract';
import { agencyToday, reachChild, type ChildVisit } from '@hearth/server/access';
import { entryNamed, loadLookups, StateRule } from '@hearth/server/agency';
import { offsetOf, toPage, type Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { placesIn } from '@hearth/server/places';
import { assessTogether, bestFirst, nearness, otherWarnings } from './assess';
import type { Together, Wanted } from './candidate';
import { needsOf, readCandidates, placesOfCandidates } from './read-candidates';

const FIRST_ROUND = 100;

/**
 * The best `wanted` homes, and how many there are in all. Most often the nearest hold enough with no
 * warning. Only if they do not are all homes' checks read, so as to weigh those in order first.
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
  const children: Together<typeof child> = [child];
  for (const id of along) {
    await reachChild(db, visit, id);
    children.push(await needsOf(db, visit.reach, id, together));
  }
  if (child.leftCare) return { best: [], total: 0 };
  const rules = await db.find(StateRule);
  const lookups = await loadLookups(db);
  const isListed = (condition: string) => Boolean(entryNamed(lookups, 'conditions', condition));
  const counties = await placesOfCandidates(db, child, sought);
  const places = await placesIn([...children, ...counties].map(({ state }) => state));
  const total = counties.reduce((sum, { homes }) => sum + homes, 0);
  const miles = Object.fromEntries(
    counties.map((place) => [
      `${place.county ?? ''}${place.state}`,
      nearness(child, place, places).miles,
    ]),
  );

  const terms = { isListed, places, checksInUse: child.checksInUse };
  const weigh = (home: Awaited<ReturnType<typeof readCandidates>>[number]) => {
    const rule = found(rules.find(({ state }) => state === home.state));
    return { ...home, ...assessTogether(children, home, stay, { ...terms, rule }) };
  };
  /** No home that is still to be read, and so has at least this rank, could come before enough of these. */
  const areEnough = (homes: ReturnType<typeof weigh>[], rank: number) =>
    homes.filter((one) => one.rank < rank || (one.rank === rank && otherWarnings(one) === 0))
      .length >= wanted;

  const round = { miles, byChecks: false, limit: FIRST_ROUND, offset: 0 };
  let weighed = total > 0 ? (await readCandidates(db, child, sought, round)).map(weigh) : [];
  if (total > FIRST_ROUND && !areEnough(weighed, 0)) {
    const byChecks = terms.checksInUse;
    if (byChecks) weighed = [];
    for (
      let offset = weighed.length, limit = 2 * FIRST_ROUND;
      offset < total;
      offset += limit, limit *= 2
    ) {
      const homes = await readCandidates(db, child, sought, { miles, byChecks, limit, offset });
      weighed = weighed.concat(homes.map(weigh));
      if (areEnough(weighed, (byChecks && homes.at(-1)?.checkRank) || 0)) break;
    }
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
