import type { ReaderQuery } from '@hearth/content-management-contract';
import { dateIn, isAgency, type Language } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import type { Visit } from '@hearth/server/access';
import { agencyZone, entryIdOf } from '@hearth/server/agency';
import {
  and,
  is,
  isAnyOf,
  or,
  pick,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { forState, inForce, isAt, showsOn, type Pair } from '../items/queries';

/** Whom content is picked for. Staff have no state and no home type, and so see that of all. */
export interface Reader {
  loggedIn: boolean;
  today: string;
  timeZone: string;
  state?: string;
  homeType?: string;
  language?: Language;
}

/** Someone who must first change a password, or set up two steps, reads as a visitor. */
export const settled = (visit?: Visit) => (visit?.caller.pending ? undefined : visit);

/** The query can only narrow what the caller may see, and a family's is not heeded. */
export async function readerOf(
  db: Db,
  visit: Visit | undefined,
  { as, state, language }: ReaderQuery = {},
): Promise<Reader> {
  const caller = settled(visit)?.caller;
  if (caller && !isAgency(caller)) {
    const home = rowsOf(publishedHomes);
    const own = select({ ...pick(home, 'today', 'timeZone', 'state'), homeType: home.type })
      .from(home)
      .where(is(home.id, caller.providerId));
    return { ...(await readOne(db, own)), loggedIn: true, language };
  }
  const timeZone = caller?.agencyZone ?? (await agencyZone(db));
  const clock = { timeZone, today: dateIn(timeZone) };
  if (!caller || as === 'visitor') return { loggedIn: false, ...clock, state, language };
  return { loggedIn: true, ...clock, state: as?.slice(0, 2), homeType: as?.slice(3), language };
}

/** The one condition under which a reader gets a version: in a list, by id, or its files. */
export function isVisibleTo({ loggedIn, today, state, homeType }: Reader, shown: Pair) {
  const { item, version } = shown;
  return and(
    isAt(shown, inForce(item, today)),
    loggedIn ? version.forUsers : version.forVisitors,
    showsOn(version, today),
    state && forState(version, state),
    homeType &&
      or(
        sql`${version.homeTypes} = '{}'`,
        isAnyOf(entryIdOf('providerTypes', homeType), version.homeTypes),
      ),
  );
}
