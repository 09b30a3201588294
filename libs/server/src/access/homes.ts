import type { Caller } from '@hearth/contracts';
import type { Expression } from 'kysely';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';
import { select } from '../database/select';
import { arrayOf, is } from '../database/sql';
import { pick, rowsOf, type Table } from '../database/tables';
import { found } from '../http/problem';
import { known, type Home } from './known';

export const homeColumns = (home: Table<Home>) =>
  pick(home, 'id', 'number', 'name', 'email', 'today', 'timeZone', 'state', 'workerEmail');

const readHome = prepared((id: Expression<string>) => {
  const home = rowsOf(known.homes.answer);
  return select(homeColumns(home)).from(home).where(is(home.id, id));
});

export const findHome = async (db: Db, id: string): Promise<Home | undefined> =>
  (await readHome(db, id))[0];

export const hasLicense = (db: Db, providerId: string) => known.license.answer(db, providerId);

export const adultsOf = (db: Db, providerId: string) => known.adults.answer(db, providerId);

const readCaseload = prepared((email: Expression<string | null>) => {
  const assigned = rowsOf(known.caseloads.answer);
  return select({
    ids: arrayOf(
      select(pick(assigned, 'providerId'))
        .from(assigned)
        .distinct()
        .where(is(assigned.email, email)),
    ),
  }).from();
});

/** The ids of the homes whose worker a staff user is. */
export const caseloadOf = async (db: Db, { email }: Pick<Caller, 'email'>) =>
  found((await readCaseload(db, email))[0]).ids;
