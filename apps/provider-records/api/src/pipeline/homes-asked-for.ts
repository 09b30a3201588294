import type { GridFilter } from '@hearth/provider-records-contract';
import { caseloadOf, homeInReach, type Visit } from '@hearth/server/access';
import { entryIdOf } from '@hearth/server/agency';
import {
  and,
  hasWords,
  is,
  isAnyOf,
  nameAndNumber,
  type Condition,
  type Db,
} from '@hearth/server/database';
import type { HomeRows } from '../own-rows';

export type HomeCondition = (home: HomeRows) => Condition;

/** The homes within reach that fit a filter. */
export async function homesAskedFor(
  db: Db,
  visit: Visit,
  { scope, search, state, type }: GridFilter,
): Promise<HomeCondition> {
  const caseload = scope === 'mine' && (await caseloadOf(db, visit));
  return (home) =>
    and(
      homeInReach(visit.reach, home.id),
      caseload && isAnyOf(home.id, caseload),
      state && is(home.state, state),
      type && is(home.typeId, entryIdOf('providerTypes', type)),
      hasWords(nameAndNumber(home), search),
    );
}
