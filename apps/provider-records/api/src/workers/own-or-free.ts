import { publishedHomes } from '@hearth/provider-records-contract';
import { reachesCase, type RowVisit } from '@hearth/server/access';
import { lookUp, readValue, type Db } from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';

/** A worker who could make any home their own would never need a reason to open a child's record. */
export async function requireOwnOrFree(tx: Db, { reach, home }: RowVisit): Promise<void> {
  const { id } = found(home);
  if (reachesCase(reach, id) || !(await readValue(tx, lookUp(publishedHomes, 'workerName', id))))
    return;
  throw new Problem(
    403,
    'This home has another worker. They, their supervisor or admin staff can change that.',
  );
}
