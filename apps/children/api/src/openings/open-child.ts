import { OPEN_HOURS, type ChildReach, type NewOpening } from '@hearth/children-contract';
import { publishedSeals } from '@hearth/gateway-contract';
import { childInReach, nameInReach, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  compare,
  exists,
  is,
  iso,
  jsonOf,
  lockFor,
  not,
  NOW,
  pick,
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { found, idInUse } from '@hearth/server/http';
import { addHours } from 'date-fns/addHours';
import { MoreThan } from 'typeorm';
import { childRows } from '../own-rows';
import { noWorker, workerOf } from './closed-children';
import { StoredOpening } from './opening.entity';

export async function readChildReach(
  db: Db,
  { caller, reach }: Visit,
  id: string,
): Promise<ChildReach> {
  const [child, opening, seal] = [childRows(), rowsOf(StoredOpening), rowsOf(publishedSeals)];
  const own = select({ opening: jsonOf({ id: opening.id, until: iso(opening.until) }) })
    .from(opening)
    .where(
      and(
        is(opening.childId, child.id),
        is(opening.userId, caller.id),
        compare(opening.until, '>', NOW),
      ),
    )
    .limit(1);
  const { worker, ...read } = await readOne(
    db,
    select({
      ...pick(child, 'id', 'name'),
      worker: workerOf(child.id),
      closed: not(childInReach(reach, child.id)),
      opening: scalar(own),
      sealed: exists(select().from(seal).where(is(seal.childId, child.id))),
    })
      .from(child)
      .where(and(is(child.id, id), nameInReach(reach, child.id))),
  );
  return { ...read, ...(worker ?? noWorker) };
}

/** Does nothing if the record is open to the caller already. Returns their visit as it is from then on. */
export async function openChild<V extends Visit>(
  tx: Db,
  visit: V,
  { id, childId, reason }: NewOpening,
): Promise<V> {
  const userId = visit.caller.id;
  await lockFor(tx, `openings of ${userId}`);
  const { closed, opening } = await readChildReach(tx, visit, childId);
  if (closed && !opening) {
    if (await tx.existsBy(StoredOpening, { id })) throw idInUse();
    await tx.insert(StoredOpening, {
      id,
      childId,
      userId,
      reason,
      until: addHours(Date.now(), OPEN_HOURS),
    });
    await audit(tx, visit, { action: 'child.open', childId, subjectId: id, details: { reason } });
  }
  return { ...visit, reach: { ...visit.reach, children: [...visit.reach.children, childId] } };
}

/** Ends the caller's own opening before its time. Their supervisor still sees it. */
export async function closeChild(tx: Db, visit: Visit, id: string): Promise<void> {
  const { childId } = found(await tx.findOneBy(StoredOpening, { id, userId: visit.caller.id }));
  const { affected } = await tx.update(
    StoredOpening,
    { id, until: MoreThan(new Date()) },
    { until: () => 'now()' },
  );
  if (affected) await audit(tx, visit, { action: 'child.close', childId, subjectId: id });
}
