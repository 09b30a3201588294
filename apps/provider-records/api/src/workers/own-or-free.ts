import { publishedHomes, workers } from '@hearth/provider-records-contract';
import { reachesCase, type RowVisit } from '@hearth/server/access';
import { AuditEntry } from '@hearth/server/audit';
import {
  ago,
  and,
  compare,
  exists,
  is,
  isNull,
  lookUp,
  or,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';

/** Whoever has given a home to the wrong worker can put that right for a while. */
function hasJustAssigned(userId: string, providerId: string) {
  const entry = rowsOf(AuditEntry);
  return exists(
    select()
      .from(entry)
      .where(
        and(
          is(entry.providerId, providerId),
          compare(entry.at, '>', ago('12 hours')),
          is(entry.actorId, userId),
          is(entry.section, workers.name),
          is(entry.action, 'record.create'),
        ),
      ),
  );
}

/** A worker who could make any home their own would never need a reason to open a child's record. */
export async function requireOwnOrFree(tx: Db, { caller, reach, home }: RowVisit): Promise<void> {
  const { id } = found(home);
  const isFree = isNull(lookUp(publishedHomes, 'workerName', id));
  if (reachesCase(reach, id) || (await readValue(tx, or(isFree, hasJustAssigned(caller.id, id)))))
    return;
  throw new Problem(
    403,
    'This home has another worker. They, their supervisor or admin staff can change that.',
  );
}
