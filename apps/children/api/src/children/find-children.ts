import {
  dateIn,
  isFamily,
  timeZones,
  type ChildQuery,
  type ChildSummary,
  type WaitingQuery,
} from '@hearth/contracts';
import {
  audit,
  findCounty,
  found,
  hasWords,
  Problem,
  queryPage,
  refuse,
  type Db,
  type Visit,
} from '@hearth/server';

/** Each child with their age and where they live. `$1` is today. */
const CHILDREN = `
  SELECT c.id, c.number, c.name, c.gender, c.race, c.county, c.state, c.level_of_care AS "levelOfCare",
    c.seeks_adoption AS "seeksAdoption", extract(year FROM age($1::date, c.birth_date)) AS age,
    stay.id AS "placementId", stay.provider_id AS "providerId", stay.place,
    CASE WHEN stay.id IS NOT NULL THEN 'placed' WHEN c.end_date <= $1 THEN 'left' ELSE 'unplaced' END AS status
  FROM children.children c
  LEFT JOIN LATERAL (
    SELECT * FROM children.published_stays WHERE child_id = c.id AND kind = 'Primary' AND current ORDER BY begin_date DESC LIMIT 1
  ) stay ON true`;

const today = () => dateIn(timeZones[0]);

export async function findChildren(db: Db, visit: Visit, query: ChildQuery) {
  await audit(db, visit, { action: 'child.search' });
  const select = `SELECT * FROM (${CHILDREN}) c WHERE ($2::text IS NULL OR status = $2) AND ${hasWords(`concat_ws(' ', name, number, CASE WHEN $3 ILIKE 'W-%' THEN children.waiting_reference(id) END)`, '$3')}`;
  return queryPage<ChildSummary>(
    db,
    {
      select,
      orderBy: `status = 'left', shared.plain(name), id`,
      parameters: [today(), query.status, query.search],
    },
    query,
  );
}

export const summarize = async (db: Db, id: string) =>
  found((await db.query<ChildSummary[]>(`${CHILDREN} WHERE c.id = $2`, [today(), id]))[0]);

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
    `SELECT DISTINCT concat_ws(', ', county, state) AS place FROM children.children`,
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
      age, gender, race, "levelOfCare", "seeksAdoption", nullif(concat_ws(', ', county, state), '') AS county
    FROM (${CHILDREN}) c
    WHERE (status = 'unplaced' OR (status = 'placed' AND "seeksAdoption")) AND ("seeksAdoption" OR NOT $2)
      AND ($3::text IS NULL OR race = $3) AND ($4::text IS NULL OR gender = $4) AND ($5::text IS NULL OR "levelOfCare" = $5)
      AND age BETWEEN $6 AND $7 AND ($8::text[] IS NULL OR concat_ws(', ', county, state) = ANY($8))`;
  const parameters = [
    today(),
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
