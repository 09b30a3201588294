import type { PageQuery } from '@hearth/contracts';
import type { Home, HomeVisit } from '@hearth/server/access';
import { wordingOrOwn } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import { queryPage, type Db } from '@hearth/server/database';

export function currentChildren(db: Db, providerId: string): Promise<object[]> {
  return db.query(
    `SELECT * FROM (
       SELECT DISTINCT ON (child.id) child.id, child.name, kind, begin_date AS "beginDate", stay.end_date AS "endDate"
       FROM children.published_stays stay JOIN children.children child ON child.id = stay.child_id
       WHERE provider_id = $1 AND current ORDER BY child.id, kind, begin_date
     ) placed ORDER BY kind, shared.plain(name), id`,
    [providerId],
  );
}

/** All that a home knows of a child before a respite opens the record. */
export function upcomingRespites(db: Db, { id, today }: Home): Promise<object[]> {
  return db.query(
    `SELECT id, children.first_name(name) AS "firstName", extract(year FROM age($2::date, birth_date)) AS age,
       begin_date AS "beginDate", end_date AS "endDate", canceled
     FROM children.stay_summaries
     WHERE provider_id = $1 AND kind = 'Respite' AND NOT mistaken AND (canceled OR NOT opened) AND end_date >= $2
     ORDER BY begin_date, id`,
    [id, today],
  );
}

/** All that a home keeps of the children who have left it. */
export async function previousChildren(db: Db, visit: HomeVisit, query: PageQuery, id?: string) {
  const select = `
    SELECT child.id, name, gender, birth_date AS "birthDate", ${wordingOrOwn('races', 'child.race')} AS race,
      office_address AS "officeAddress", stays
    FROM children.published_known_children child JOIN (
      SELECT child_id AS id, max(end_date) AS left_on,
        json_agg(json_build_object('kind', kind, 'beginDate', begin_date, 'endDate', end_date) ORDER BY begin_date DESC) AS stays
      FROM children.published_stays WHERE provider_id = $1 AND ended GROUP BY child_id
    ) past USING (id)
    WHERE child.provider_id = $1 AND ($2::uuid IS NULL OR child.id = $2)`;
  const page = await queryPage<{ id: string }>(
    db,
    { select, orderBy: 'left_on DESC, child.id', parameters: [visit.home.id, id] },
    query,
  );
  await audit(
    db,
    visit,
    page.items.map((child) => ({
      action: 'child.read',
      providerId: visit.home.id,
      childId: child.id,
      section: 'previous-children',
    })),
  );
  return page;
}

export const previousChild = async (db: Db, visit: HomeVisit, id: string) =>
  (await previousChildren(db, visit, { page: 1, pageSize: 1 }, id)).items[0];
