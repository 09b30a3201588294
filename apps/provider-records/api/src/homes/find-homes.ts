import type { Caller, HomeQuery, HomeSummary, Page } from '@hearth/contracts';
import { hasWords, queryPage, type Db } from '@hearth/server';
import { CURRENT_LICENSE } from '../licenses/current-license';

export function findHomes(db: Db, caller: Caller, query: HomeQuery): Promise<Page<HomeSummary>> {
  const select = `
    SELECT home.id, home.number, home.name, home.type, home.state, home.county, home.phone,
      home.worker_name AS "workerName", license.end_date AS "licensedUntil", NOT home.active AS ended,
      (SELECT count(*) FROM shared.requests WHERE provider_id = home.id AND status = 'open')
        AS "openRequests"
    FROM provider_records.published_homes home LEFT JOIN ${CURRENT_LICENSE} ON true
    WHERE ($1::text IS NULL OR home.type = $1)
      AND ($2::text IS NULL OR (home.worker_email = $2 AND home.active))
      AND ${hasWords(`home.name || ' ' || home.number`, '$3')}`;
  const workerEmail = query.scope === 'mine' ? (caller.email ?? '') : null;

  const parameters = [query.type || null, workerEmail, query.search];
  return queryPage(
    db,
    { select, orderBy: 'ended, shared.plain(home.name), home.id', parameters },
    query,
  );
}
