import type { Expression } from 'kysely';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';
import { select } from '../database/select';
import { is } from '../database/sql';
import { pick, rowsOf, type Table } from '../database/tables';
import { Problem } from '../http/problem';
import { known, type Home } from './known';
import { reachesCase } from './reach';
import type { HomeVisit, Visit } from './visit';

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

/** The ids of a worker's own homes, with those that they cover or supervise, or of an auditor's. */
export const caseloadOf = (db: Db, { caller, reach }: Visit) =>
  reach.cases === 'all' ? known.caseload.answer(db, caller) : reach.cases;

/** For what is about a home's children, where a 404 would leave a worker guessing. */
export function requireCase({ reach, home }: HomeVisit, childId?: string | null): void {
  if (!reachesCase(reach, home.id, childId))
    throw new Problem(
      403,
      "This home is outside your caseload. Open the child's record with a reason first.",
    );
}
