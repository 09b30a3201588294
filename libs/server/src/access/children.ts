import { isFamily, type Caller } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';
import { select } from '../database/select';
import { and, compare, countRows, is, scalar, type Operand } from '../database/sql';
import { every, lateral, pick, rowsOf } from '../database/tables';
import { notFound } from '../http/problem';
import { known } from './known';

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
      primary: sql<boolean | null>`bool_or(${and(stay.current, is(stay.kind, 'Primary'))})`,
    })
      .from(stay)
      .where(and(is(stay.childId, child.id), is(stay.providerId, providerId))),
  );
  return select({ name: child.name, ...every(stays) })
    .from(child, stays)
    .where(is(child.id, id));
});

/**
 * A family reaches a child only while the child is placed with it. Staff reach any child, but under
 * a home's path only one who has been there. For anyone else the child does not exist.
 */
export async function reachChild(
  db: Db,
  { caller, home }: { caller: Caller; home?: { id: string } },
  id: string,
): Promise<Child> {
  const [child] = await readStanding(db, id, home?.id ?? null);
  const family = isFamily(caller);
  if (!child || (family && !child.now) || (home && !child.ever)) throw notFound();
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
