import { publishedStays, type ClosedChild } from '@hearth/children-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { isLivingThere } from '@hearth/server/access';
import {
  and,
  derived,
  is,
  lookUp,
  prepared,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';

/** The worker of the home that a child lives in. */
export function workerOf(childId: Expression<string>) {
  const stay = rowsOf(publishedStays);
  return scalar(
    select({ name: lookUp(publishedHomes, 'workerName', stay.providerId) })
      .from(stay)
      .where(and(is(stay.childId, childId), isLivingThere(stay)))
      .limit(1),
  );
}

const readWorkers = prepared((ids: Expression<string[]>) => {
  const child = derived(select({ id: sql<string>`unnest(${ids}::uuid[])` }).from());
  return select({ id: child.id, name: workerOf(child.id) }).from(child);
});

export async function withWorkers<Child extends { id: string }>(db: Db, children: Child[]) {
  const workers = await readWorkers(
    db,
    children.map(({ id }) => id),
  );
  return children.map((child) => ({
    ...child,
    workerName: workers.find(({ id }) => id === child.id)?.name ?? null,
  }));
}

export const closedChild = ({
  id,
  name,
  workerName,
}: Omit<ClosedChild, 'closed'>): ClosedChild => ({ id, name, workerName, closed: true });
