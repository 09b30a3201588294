import { phrased } from '@hearth/contracts';
import { publishedStaff } from '@hearth/gateway-contract';
import {
  and,
  compare,
  is,
  joinedOn,
  pick,
  readFirst,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { workerRows } from '../own-rows';

/** The address says whose home it is, so another name alone would only seem to hand it over. */
export async function requireOwnName(tx: Db, id: string, changes: object): Promise<void> {
  if (!('name' in changes) && !('email' in changes)) return;
  const [worker, staff] = [workerRows(), rowsOf(publishedStaff)];
  const other = await readFirst(
    tx,
    select(pick(staff, 'name'))
      .from(worker)
      .innerJoin(staff, joinedOn(is(staff.id, worker.userId)))
      .where(and(is(worker.id, id), compare(staff.name, '<>', worker.name))),
  );
  if (other)
    throw refuse(
      'name',
      phrased(
        'This email address belongs to {{name}}. Enter that name, or change the address too',
        other,
      ),
    );
}
