import { publishedHomes, type BroadcastAudience } from '@hearth/provider-records-contract';
import { caseInReach, hasLogin, type Reach } from '@hearth/server/access';
import {
  and,
  countRows,
  isAnyOf,
  isSet,
  not,
  NULL,
  readAll,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import type { HomeRows } from '../own-rows';

/** A worker writes to their caseload. */
export const isTheirs = (reach: Reach, providerId: Expression<string>) =>
  caseInReach(reach, { providerId, childId: NULL });

const countyOf = ({ county, state }: HomeRows) => sql<string>`${county} || ', ' || ${state}`;

export const isInAudience = (
  home: HomeRows,
  { states, counties, types, workerIds }: BroadcastAudience,
) =>
  and(
    home.active,
    states.length > 0 && isAnyOf(home.state, states),
    counties.length > 0 && isAnyOf(countyOf(home), counties),
    types.length > 0 && isAnyOf(home.type, types),
    workerIds.length > 0 && isAnyOf(home.workerUserId, workerIds),
  );

export function audienceSize(db: Db, reach: Reach, audience: BroadcastAudience) {
  const home = rowsOf(publishedHomes);
  return readOne(
    db,
    select({ homes: countRows(), withoutLogin: countRows(not(hasLogin(home.id))) })
      .from(home)
      .where(and(isInAudience(home, audience), isTheirs(reach, home.id))),
  );
}

/** Only counties and workers that have a home to write to. */
export async function audienceChoices(db: Db, reach: Reach) {
  const home = rowsOf(publishedHomes);
  const open = and(home.active, isTheirs(reach, home.id));
  const counties = select({ name: countyOf(home) })
    .from(home)
    .distinct()
    .where(and(open, isSet(home.county)))
    .orderBy('name');
  const workers = select({ id: home.workerUserId, name: home.workerName })
    .from(home)
    .distinct()
    .where(and(open, isSet(home.workerUserId)))
    .orderBy('name');
  return {
    counties: (await readAll(db, counties)).map(({ name }) => name),
    workers: await readAll(db, workers),
  };
}
