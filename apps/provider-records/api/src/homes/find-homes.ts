import type { Page } from '@hearth/contracts';
import {
  publishedHomes,
  type HomeQuery,
  type HomeSummary,
} from '@hearth/provider-records-contract';
import { caseloadOf, homeInReach, type Visit } from '@hearth/server/access';
import { entryIdOf } from '@hearth/server/agency';
import {
  and,
  countRows,
  hasWords,
  is,
  isAnyOf,
  isSet,
  nameAndNumber,
  not,
  pick,
  plain,
  queryPage,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { requestInReach, RequestRecord } from '@hearth/server/requests';
import { licenseOf, licensingOf } from '../licenses/current-license';
import { loginOf } from '../workers/staff-workers';

/** By name, with the homes that have a closing date last. */
export async function findHomes(
  db: Db,
  visit: Visit,
  query: HomeQuery,
): Promise<Page<HomeSummary>> {
  const { reach } = visit;
  const caseload = query.scope === 'mine' ? await caseloadOf(db, visit) : null;
  const [home, request] = [rowsOf(publishedHomes), rowsOf(RequestRecord)];
  const license = licenseOf(home);
  const homes = select({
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
            requestInReach(reach, request),
          ),
        ),
    ).$notNull(),
  })
    .from(home)
    .where(
      and(
        homeInReach(reach, home.id),
        query.type && is(home.typeId, entryIdOf('providerTypes', query.type)),
        caseload && and(isAnyOf(home.id, caseload), home.active),
        hasWords(nameAndNumber(home), query.search),
      ),
    )
    .orderBy(isSet(home.endDate))
    .orderBy(plain(home.name))
    .orderBy(home.id);
  return queryPage(db, homes, query);
}
