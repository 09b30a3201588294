import type { WaitingQuery } from '@hearth/children-contract';
import { agencyToday, isFamily } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import { entryId } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import { queryPage, type Db } from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { findCounty } from '@hearth/server/places';
import { AGE, having, LEVEL, RACE } from './find-children';

/** The ways in which the records of children spell the counties that a search asks for. */
async function countySpellings(
  db: Db,
  { county: name, contiguous }: WaitingQuery,
): Promise<string[] | null> {
  if (!name) return null;
  const county = findCounty(name);
  if (!county) throw refuse('county', 'Name a county and its state, like Sedgwick, KS');
  const wanted = [county.name, ...(contiguous ? county.neighbors : [])];
  const recorded = await db.query<{ place: string }[]>(
    `SELECT concat_ws(', ', county, state) AS place FROM children.children GROUP BY county, state`,
  );
  return recorded
    .map(({ place }) => place)
    .filter((place) => wanted.includes(findCounty(place)?.name ?? ''));
}

async function requireLicense(db: Db, providerId: string | null) {
  const licensed = await db.query<unknown[]>(
    'SELECT FROM provider_records.published_care WHERE provider_id = $1 AND licensed',
    [providerId],
  );
  if (licensed.length === 0)
    throw new Problem(
      403,
      'The placement search is for licensed homes. Your worker can tell you more.',
    );
}

/** Children who have no placement, or who wait for adoption. A family sees nothing that names one. */
export async function findWaiting(db: Db, visit: Visit, query: WaitingQuery) {
  const family = isFamily(visit.caller);
  if (family) await requireLicense(db, visit.caller.providerId);
  const { race, gender, youngest, oldest, levelOfCare, adoptionOnly } = query;
  if (youngest !== undefined && oldest !== undefined && oldest < youngest)
    throw refuse('oldest', 'This cannot be less than the youngest age');
  await audit(db, visit, {
    action: 'child.search',
    section: 'waiting',
    providerId: visit.caller.providerId,
  });
  const select = `
    SELECT children.waiting_reference(id) AS reference, ${family ? 'NULL AS id, NULL AS name' : 'id, name'},
      ${AGE} AS age, gender, ${RACE} AS race, ${LEVEL} AS "levelOfCare", seeks_adoption AS "seeksAdoption",
      nullif(concat_ws(', ', county, state), '') AS county
    FROM (
      SELECT * FROM children.children c WHERE ${having.unplaced}
      UNION ALL SELECT * FROM children.children c WHERE seeks_adoption AND ${having.placed}
    ) c
    WHERE (seeks_adoption OR NOT $2)
      AND ($3::text IS NULL OR race_id = (SELECT ${entryId('races', '$3')}) OR race = $3) AND ($4::text IS NULL OR gender = $4)
      AND ($5::text IS NULL OR level_of_care_id = (SELECT ${entryId('levelsOfCare', '$5')}))
      AND birth_date <= $1 - make_interval(years => $6) AND birth_date > $1 - make_interval(years => $7 + 1)
      AND ($8::text[] IS NULL OR concat_ws(', ', county, state) = ANY($8))`;
  const parameters = [
    agencyToday(),
    adoptionOnly,
    race || null,
    gender,
    levelOfCare || null,
    youngest ?? 0,
    oldest ?? 99,
    await countySpellings(db, query),
  ];
  return queryPage(db, { select, orderBy: 'age, reference', parameters }, query);
}
