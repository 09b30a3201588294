import type { ReaderQuery } from '@hearth/content-management-contract';
import { agencyToday, isFamily, type Language } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import { entryId } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { forState, type Bind } from '../items/queries';

/** Whom content is picked for. Staff have no state and no home type, and so see that of all. */
export interface Reader {
  loggedIn: boolean;
  today: string;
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
  if (caller && isFamily(caller)) {
    const [home] = await db.query<Omit<Reader, 'loggedIn'>[]>(
      `SELECT today, state, type AS "homeType" FROM provider_records.published_homes WHERE id = $1`,
      [caller.providerId],
    );
    return { ...found(home), loggedIn: true, language };
  }
  const today = agencyToday();
  if (!caller || as === 'visitor') return { loggedIn: false, today, state, language };
  return { loggedIn: true, today, state: as?.slice(0, 2), homeType: as?.slice(3), language };
}

/** The one condition under which a reader gets the live version `v`: in a list, by id, or its files. */
export function visibleTo({ loggedIn, today, state, homeType }: Reader, bind: Bind): string {
  return [
    loggedIn ? 'v.for_users' : 'v.for_visitors',
    `daterange(v.begin_date, v.end_date, '[]') @> ${bind(today)}::date`,
    state && forState(bind(state)),
    homeType &&
      `(v.home_types = '{}' OR (SELECT ${entryId('providerTypes', bind(homeType))}) = ANY(v.home_types))`,
  ]
    .filter(Boolean)
    .join(' AND ');
}
