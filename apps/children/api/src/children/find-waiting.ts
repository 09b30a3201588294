import type { WaitingQuery } from '@hearth/children-contract';
import { isAgency, phrased } from '@hearth/contracts';
import { publishedCare } from '@hearth/provider-records-contract';
import { agencyToday, notSealed, type Visit } from '@hearth/server/access';
import { entryIdOf, servedStates, wordingOf } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import {
  and,
  compare,
  derived,
  hasRows,
  is,
  isAnyOf,
  not,
  NULL,
  or,
  pick,
  queryPage,
  readAll,
  rowsOf,
  select,
  unionAll,
  type Columns,
  type Db,
} from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { placesIn } from '@hearth/server/places';
import { sql } from 'kysely';
import { isSealed } from '../openings/is-sealed';
import { ageAt, childRows, raceOf } from '../own-rows';
import { having, waitingReference } from './find-children';

const placeOf = ({ county, state }: Columns<{ county: string | null; state: string | null }>) =>
  sql<string>`concat_ws(', ', ${county}, ${state})`;

/** The ways in which the records of children spell the counties that a search asks for. */
async function countySpellings(
  db: Db,
  { county: name, contiguous }: WaitingQuery,
): Promise<string[] | null> {
  if (!name) return null;
  const { findCounty, countyNames } = await placesIn(await servedStates(db));
  const county = findCounty(name);
  if (!county) {
    const [example = ''] = countyNames();
    throw refuse('county', phrased('Name a county and its state, like {{example}}', { example }));
  }
  const wanted = [county.name, ...(contiguous ? county.neighbors : [])];
  const child = childRows();
  const recorded = await readAll(
    db,
    select({ place: placeOf(child) })
      .from(child)
      .groupBy([child.county, child.state]),
  );
  return recorded
    .map(({ place }) => place)
    .filter((place) => wanted.includes(findCounty(place)?.name ?? ''));
}

async function requireLicense(db: Db, providerId: string | null) {
  const care = rowsOf(publishedCare);
  if (
    !(await hasRows(
      db,
      select()
        .from(care)
        .where(and(is(care.providerId, providerId), care.licensed)),
    ))
  )
    throw new Problem(
      403,
      'The placement search is for licensed homes. Your worker can tell you more.',
    );
}

/** Children who have no placement, or who wait for adoption. A family sees nothing that names one. */
export async function findWaiting(db: Db, visit: Visit, query: WaitingQuery) {
  const family = !isAgency(visit.caller);
  if (family) await requireLicense(db, visit.caller.providerId);
  const { race, gender, youngest, oldest, levelOfCare, adoptionOnly } = query;
  if (youngest !== undefined && oldest !== undefined && oldest < youngest)
    throw refuse('oldest', 'This cannot be less than the youngest age');
  await audit(db, visit, {
    action: 'child.search',
    section: 'waiting',
    providerId: visit.caller.providerId,
  });
  const [child, places] = [childRows(), await countySpellings(db, query)];
  const bornYearsAgo = (years: number) =>
    sql<string>`${agencyToday(visit)}::date - make_interval(years => ${years})`;
  const matching = select(
    pick(
      child,
      'id',
      'name',
      'gender',
      'seeksAdoption',
      'birthDate',
      'race',
      'raceId',
      'levelOfCareId',
      'county',
      'state',
    ),
  )
    .from(child)
    .where(
      and(
        family ? not(isSealed(child.id)) : notSealed(visit.reach, child.id),
        adoptionOnly && child.seeksAdoption,
        race && or(is(child.raceId, entryIdOf('races', race)), is(child.race, race)),
        gender && is(child.gender, gender),
        levelOfCare && is(child.levelOfCareId, entryIdOf('levelsOfCare', levelOfCare)),
        compare(child.birthDate, '<=', bornYearsAgo(youngest ?? 0)),
        compare(child.birthDate, '>', bornYearsAgo((oldest ?? 99) + 1)),
        places && isAnyOf(placeOf(child), places),
      ),
    );
  // Each half has a plan of its own, which one condition with OR would not.
  const { placed, unplaced } = having(child);
  const one = derived(
    unionAll(matching.where(unplaced), matching.where(and(child.seeksAdoption, placed))),
  );
  const waiting = select({
    reference: waitingReference(one),
    id: family ? NULL : one.id,
    name: family ? NULL : one.name,
    ...pick(one, 'gender', 'seeksAdoption'),
    age: ageAt(one.birthDate, agencyToday(visit)),
    race: raceOf(one),
    levelOfCare: wordingOf(one.levelOfCareId),
    county: sql<string | null>`nullif(${placeOf(one)}, '')`,
  }).from(one);
  return queryPage(db, waiting.orderBy('age').orderBy('reference'), query);
}
