import { isFamily, type Caller } from '@hearth/contracts';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';
import { notFound } from '../http/problem';

export interface Child {
  id: string;
  name: string;
  /** The caller is a family that has the child only for respite. */
  respiteOnly: boolean;
}

/**
 * A family reaches a child only while the child is placed with it. Staff reach any child, but under
 * a home's path only one who has been there. For anyone else the child does not exist.
 */
export async function reachChild(
  db: Db,
  { caller, home }: { caller: Caller; home?: { id: string } },
  id: string,
): Promise<Child> {
  const [child] = await db.query<{ name: string; ever: boolean; now: boolean; primary: boolean }[]>(
    prepared(`SELECT name, stays.* FROM children.published_children child, LATERAL (
       SELECT count(*) > 0 AS ever, bool_or(current) AS now, bool_or(current AND kind = 'Primary') AS primary
       FROM children.published_stays WHERE child_id = child.id AND provider_id = $2
     ) stays WHERE child.id = $1`),
    [id, home?.id],
  );
  const family = isFamily(caller);
  if (!child || (family && !child.now) || (home && !child.ever)) throw notFound();
  return { id, name: child.name, respiteOnly: family && !child.primary };
}
