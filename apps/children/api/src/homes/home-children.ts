import type { PageQuery } from '@hearth/contracts';
import { audit, queryPage, wordingOrOwn, type Db, type HomeVisit } from '@hearth/server';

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

/** All that a home keeps of the children who have left it. */
export async function previousChildren(db: Db, visit: HomeVisit, query: PageQuery, id?: string) {
  const select = `
    SELECT child.id, name, gender, birth_date AS "birthDate", ${wordingOrOwn('races', 'child.race')} AS race, office_address AS "officeAddress",
      json_agg(json_build_object('kind', kind, 'beginDate', begin_date, 'endDate', stay.end_date) ORDER BY begin_date DESC) AS stays
    FROM children.published_stays stay JOIN children.children child ON child.id = stay.child_id
    WHERE provider_id = $1 AND NOT current AND ($2::uuid IS NULL OR child.id = $2) GROUP BY child.id`;
  const page = await queryPage<{ id: string }>(
    db,
    { select, orderBy: 'max(stay.end_date) DESC, child.id', parameters: [visit.home.id, id] },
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
