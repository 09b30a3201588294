import { publishedStays, type ClosedChild } from '@hearth/children-contract';
import { publishedStaff } from '@hearth/gateway-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { isLivingThere } from '@hearth/server/access';
import {
  and,
  coalesce,
  derived,
  is,
  joinedOn,
  jsonOf,
  lookUp,
  not,
  prepared,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';

/** The worker of the home that a child lives in. */
export function workerOf(childId: Expression<string>) {
  const [stay, home] = [rowsOf(publishedStays), rowsOf(publishedHomes)];
  const worker = jsonOf({
    workerName: home.workerName,
    workerLocked: coalesce(
      not(lookUp(publishedStaff, 'working', home.workerUserId).$notNull()),
      false,
    ),
  });
  return scalar(
    select({ worker })
      .from(stay)
      .innerJoin(home, joinedOn(is(home.id, stay.providerId)))
      .where(and(is(stay.childId, childId), isLivingThere(stay)))
      .limit(1),
  );
}

export const noWorker = { workerName: null, workerLocked: false };

const readWorkers = prepared((ids: Expression<string[]>) => {
  const child = derived(select({ id: sql<string>`unnest(${ids}::uuid[])` }).from());
  return select({ id: child.id, worker: workerOf(child.id) }).from(child);
});

export async function withWorkers<Child extends { id: string }>(db: Db, children: Child[]) {
  const workers = await readWorkers(
    db,
    children.map(({ id }) => id),
  );
  return children.map((child) => ({
    ...child,
    ...(workers.find(({ id }) => id === child.id)?.worker ?? noWorker),
  }));
}

export const closedChild = ({
  id,
  name,
  workerName,
  workerLocked,
}: Omit<ClosedChild, 'closed'>): ClosedChild => ({
  id,
  name,
  workerName,
  workerLocked,
  closed: true,
});
