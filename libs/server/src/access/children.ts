import { isAgency } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';
import { select } from '../database/select';
import { and, compare, countRows, is, scalar, type Operand } from '../database/sql';
import { every, lateral, pick, rowsOf } from '../database/tables';
import { notFound, Problem } from '../http/problem';
import { reachedAmong } from './in-reach';
import { known } from './known';
import type { Reach } from './reach';
import { isLivingThere } from './stays';
import type { Visit } from './visit';

export interface Child {
  id: string;
  name: string;
  /** The caller is a family that has the child only for respite. */
  respiteOnly: boolean;
}

const readStanding = prepared((id: Expression<string>, providerId: Expression<string | null>) => {
  const [child, stay] = [rowsOf(known.children.answer), rowsOf(known.stays.answer)];
  const stays = lateral(
    select({
      ever: compare(countRows(), '>', 0),
      now: sql<boolean | null>`bool_or(${stay.current})`,
      primary: sql<boolean | null>`bool_or(${isLivingThere(stay)})`,
    })
      .from(stay)
      .where(and(is(stay.childId, child.id), is(stay.providerId, providerId))),
  );
  return select({ name: child.name, ...every(stays) })
    .from(child, stays)
    .where(is(child.id, id));
});

/** Whether one of the agency reaches a child's record. */
export const reachesChild = async (db: Db, reach: Reach, id: string) =>
  (await reachedAmong(db, reach, [id])).length > 0;

/**
 * A family reaches a child only while the child is placed with it, and under a home's path staff reach only one who has
 * been there. A worker is told of a child whom they could open. For anyone else the child does not exist.
 */
export async function reachChild(
  db: Db,
  { caller, reach, home }: Visit & { home?: { id: string } },
  id: string,
): Promise<Child> {
  const [child] = await readStanding(db, id, home?.id ?? null);
  const family = !isAgency(caller);
  if (!child || (family && !child.now) || (home && !child.ever)) throw notFound();
  if (!family && !(await reachesChild(db, reach, id))) {
    if (!reach.worker || reach.sealed.children.includes(id.toLowerCase())) throw notFound();
    throw new Problem(
      403,
      'This child is outside your caseload. Open the record with a reason first.',
    );
  }
  return { id, name: child.name, respiteOnly: family && !child.primary };
}

/** The name by which a home may know a child. */
export function nameKnownTo(providerId: Operand<string | null>, childId: Operand<string | null>) {
  const child = rowsOf(known.childrenOfHomes.answer);
  return scalar(
    select(pick(child, 'name'))
      .from(child)
      .where(and(is(child.id, childId), is(child.providerId, providerId))),
  );
}
