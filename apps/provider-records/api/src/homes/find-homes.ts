import type { Caller } from '@hearth/contracts';
import type { HomeQuery, HomeSummary } from '@hearth/provider-records-contract';
import { caseloadOf } from '@hearth/server/access';
import { entryId } from '@hearth/server/agency';
import { hasWords, queryPage, type Db } from '@hearth/server/database';
import { CURRENT_LICENSE, LICENSING } from '../licenses/current-license';

const HOMES = `
  SELECT home.id, home.number, home.name, home.type, home.state, home.county, home.phone,
    home.worker_name AS "workerName", ${LICENSING},
    (SELECT end_date FROM ${CURRENT_LICENSE} WHERE standing = 'licensed') AS "licensedUntil", NOT home.active AS ended,
    (SELECT count(*) FROM shared.requests WHERE provider_id = home.id AND status = 'open') AS "openRequests"
  FROM provider_records.published_homes home
  WHERE ($1::text IS NULL OR home.type_id = (SELECT ${entryId('providerTypes', '$1')}))
    AND ($2::uuid[] IS NULL OR (home.id = ANY($2) AND home.active))
    AND ${hasWords(`home.name || ' ' || home.number`, '$3')}`;

/** By name, with the homes that have a closing date last. */
export async function findHomes(db: Db, caller: Caller, query: HomeQuery) {
  const caseload = query.scope === 'mine' ? await caseloadOf(db, caller) : null;
  return queryPage<HomeSummary>(
    db,
    {
      select: HOMES,
      orderBy: 'home.end_date IS NOT NULL, shared.plain(home.name), home.id',
      parameters: [query.type || null, caseload, query.search],
    },
    query,
  );
}
