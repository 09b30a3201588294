import type { ChildQuery, ChildSummary, Standing } from '@hearth/children-contract';
import { agencyToday } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import { wordingOf, wordingOrOwn } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import { hasWords, queryPage, type Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';

const CURRENT_STAYS = `children.published_stays WHERE child_id = c.id AND kind = 'Primary' AND current`;
const PLACED = `EXISTS (SELECT FROM ${CURRENT_STAYS})`;
const IN_CARE = '(c.end_date IS NULL OR c.end_date > $1)';
export const AGE = 'extract(year FROM age($1::date, c.birth_date))';

export const RACE = wordingOrOwn('races', 'c.race');
export const LEVEL = wordingOf('c.level_of_care_id');

/** Each status as a condition on the child `c`, which unlike the column below needs no stay looked up. */
export const having = {
  placed: PLACED,
  unplaced: `${IN_CARE} AND NOT ${PLACED}`,
  left: `NOT ${IN_CARE} AND NOT ${PLACED}`,
};

const ofStay = (column: string) =>
  `(SELECT ${column} FROM ${CURRENT_STAYS} ORDER BY begin_date DESC LIMIT 1)`;

/** Each child with their age and where they live. `$1` is today. */
const CHILDREN = `
  SELECT c.id, c.number, c.name, c.gender, ${RACE} AS race, c.county, c.state, ${LEVEL} AS "levelOfCare",
    c.seeks_adoption AS "seeksAdoption", ${AGE} AS age,
    c.birth_date AS "birthDate", c.end_date AS "leftCareOn",
    ${ofStay('id')} AS "placementId", ${ofStay('provider_id')} AS "providerId", ${ofStay('place')} AS place,
    CASE WHEN ${ofStay('id')} IS NOT NULL THEN 'placed' WHEN ${IN_CARE} THEN 'unplaced' ELSE 'left' END AS status
  FROM children.children c`;

/** By name, with the children who have a date of leaving care last. */
export async function findChildren(db: Db, visit: Visit, query: ChildQuery) {
  await audit(db, visit, { action: 'child.search' });
  const reference = /^w-/i.test(query.search ?? '')
    ? `|| ' ' || children.waiting_reference(id)`
    : '';
  const select = `${CHILDREN}
    WHERE ${query.status ? having[query.status] : 'true'} AND ${hasWords(`name || ' ' || number ${reference}`, '$2')}`;
  return queryPage<ChildSummary>(
    db,
    {
      select,
      orderBy: 'c.end_date IS NOT NULL, shared.plain(name), id',
      parameters: [agencyToday(), query.search],
    },
    query,
  );
}

export async function standingOf(db: Db, id: string): Promise<Standing> {
  const [child] = await db.query<ChildSummary[]>(`${CHILDREN} WHERE c.id = $2`, [
    agencyToday(),
    id,
  ]);
  const respites = await db.query<Standing['respites']>(
    `SELECT id, provider_id AS "providerId", place, begin_date AS "beginDate", end_date AS "endDate"
     FROM children.published_stays WHERE child_id = $1 AND kind = 'Respite' AND NOT ended
     ORDER BY begin_date`,
    [id],
  );
  return { ...found(child), respites };
}
