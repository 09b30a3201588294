import type { Page } from '@hearth/contracts';
import {
  publishedHomes,
  type HomeQuery,
  type HomeSummary,
} from '@hearth/provider-records-contract';
import { caseloadOf, homeInReach, reachesAllOf, type Visit } from '@hearth/server/access';
import { entryIdOf } from '@hearth/server/agency';
import {
  and,
  countedPage,
  countRows,
  hasWords,
  is,
  isAnyOf,
  isSet,
  nameAndNumber,
  not,
  offsetOf,
  pick,
  plain,
  prepared,
  queryPage,
  rowsOf,
  scalar,
  select,
  type Db,
  type Operand,
} from '@hearth/server/database';
import { requestInSight, RequestRecord, viewerOf } from '@hearth/server/requests';
import type { Viewer } from '@hearth/server/todos';
import type { Expression } from 'kysely';
import { licenseOf, licensingOf } from '../licenses/current-license';
import { loginOf } from '../workers/staff-workers';

/** By name, with the homes that have a closing date last. Without a viewer, nothing is kept back. */
function summaries(
  viewer: Viewer | undefined,
  caseload: Operand<string[]> | null,
  query: Pick<HomeQuery, 'type' | 'search' | 'ids'>,
) {
  const [home, request] = [rowsOf(publishedHomes), rowsOf(RequestRecord)];
  const license = licenseOf(home);
  return select({
    ...pick(home, 'id', 'number', 'name', 'type', 'state', 'county', 'phone', 'workerName'),
    workerLogin: loginOf(home.workerUserId),
    ...licensingOf(home),
    licensedUntil: scalar(
      select(pick(license, 'endDate')).from(license).where(is(license.standing, 'licensed')),
    ),
    ended: not(home.active),
    openRequests: scalar(
      select({ open: countRows() })
        .from(request)
        .where(
          and(
            is(request.providerId, home.id),
            is(request.status, 'open'),
            viewer && requestInSight(viewer, request),
          ),
        ),
    ).$notNull(),
  })
    .from(home)
    .where(
      and(
        viewer && homeInReach(viewer.reach, home.id),
        query.type && is(home.typeId, entryIdOf('providerTypes', query.type)),
        caseload && and(isAnyOf(home.id, caseload), home.active),
        query.ids !== undefined && isAnyOf(home.id, query.ids.split(',').filter(Boolean)),
        hasWords(nameAndNumber(home), query.search),
      ),
    )
    .orderBy(isSet(home.endDate))
    .orderBy(plain(home.name))
    .orderBy(home.id);
}

const readCaseload = prepared(
  (ids: Expression<string[]>, limit: Expression<number>, offset: Expression<number>) =>
    summaries(undefined, ids, {}).limit(limit).offset(offset),
);

export async function findHomes(
  db: Db,
  visit: Visit,
  query: HomeQuery,
): Promise<Page<HomeSummary>> {
  const caseload = query.scope === 'mine' ? await caseloadOf(db, visit) : null;
  const homes = summaries(viewerOf(visit), caseload, query);
  const narrowed = query.type || query.search || query.ids !== undefined;
  if (!caseload || narrowed || !reachesAllOf(visit.reach, caseload))
    return queryPage(db, homes, query);
  return countedPage(
    db,
    homes.clearOrderBy(),
    await readCaseload(db, caseload, query.pageSize, offsetOf(query)),
    query,
  );
}
