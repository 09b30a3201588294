import type { Caller, HomeQuery, HomeSummary, Page } from '@hearth/contracts';
import { queryPage, type Db } from '@hearth/server';
import { CURRENT_LICENSE } from '../licenses/current-license';

/** Without accents, punctuation or capitals, so that "obrien" finds O'Brien and "nguyen" Nguyễn. */
const plain = (sql: string) =>
  `lower(regexp_replace(normalize(${sql}, NFD), '[\\u0300-\\u036f''’.,&-]', '', 'g'))`;

export function findHomes(db: Db, caller: Caller, query: HomeQuery): Promise<Page<HomeSummary>> {
  const select = `
    SELECT home.id, home.number, home.name, home.type, home.state, home.county, home.phone,
      home.worker_name AS "workerName", license.end_date AS "licensedUntil", NOT home.active AS ended,
      (SELECT count(*) FROM shared.requests WHERE provider_id = home.id AND status = 'open')
        AS "openRequests"
    FROM provider_records.published_homes home LEFT JOIN ${CURRENT_LICENSE} ON true
    WHERE ($1::text IS NULL OR home.type = $1)
      AND ($2::text IS NULL OR (home.worker_email = $2 AND home.active))
      AND NOT EXISTS (
        SELECT FROM unnest($3::text[]) word
        WHERE strpos(${plain(`home.name || ' ' || home.number`)}, ${plain('word')}) = 0
      )`;
  const workerEmail = query.scope === 'mine' ? (caller.email ?? '') : null;
  const words = query.search?.split(/\s+/) ?? [];
  const parameters = [query.type || null, workerEmail, words];
  return queryPage(
    db,
    { select, orderBy: `ended, ${plain('home.name')}, home.id`, parameters },
    query,
  );
}
