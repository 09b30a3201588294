import { publishedChildren, publishedStays } from '@hearth/children-contract';
import type { AuditFilter } from '@hearth/domains';
import { publishedActors } from '@hearth/gateway-contract';
import { publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import { caseInReach, childInReach, homeInReach, type Reach } from '@hearth/server/access';
import { AuditEntry } from '@hearth/server/audit';
import {
  and,
  arrayOf,
  compare,
  derived,
  hasWords,
  is,
  isAnyOf,
  joinedOn,
  lookUp,
  pick,
  readValue,
  rowsOf,
  select,
  type Columns,
  type Condition,
  type Db,
  type Table,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';

/** The lines in which someone or something got another name. */
function renames() {
  const entry = rowsOf(AuditEntry);
  const paths = ['name,from', 'name,to', 'username,from', 'username,to'];
  const names = sql<string>`concat_ws(' ', ${sql.join(paths.map((path) => sql`${entry.details} #>> ${sql.lit(`{${path}}`)}`))})`;
  // The offset keeps this one pass over its own index, whatever it is joined with.
  return derived(
    select({ subjectId: entry.subjectId, names })
      .from(entry)
      .where(
        and(
          sql`${entry.details} ?| '{name,username}'`,
          compare(entry.action, '<>', 'record.remove'),
        ),
      )
      .offset(sql.lit(0)),
  );
}

/** Those with the words in their name or `handle`, or in one that the trail knows them by under the ids in `keys`. */
function named(
  db: Db,
  words: string | undefined,
  one: Table<{ id: string; name: string }>,
  handle: Expression<string>,
  reached: Condition,
  keys: Expression<string | null>[] = [one.id],
) {
  if (!words) return undefined;
  const renamed = renames();
  const now = select(pick(one, 'id'))
    .from(one)
    .where(and(reached, hasWords(sql`${one.name} || ' ' || ${handle}`, words)));
  const formerly = keys.map((key) =>
    select(pick(one, 'id'))
      .from(renamed)
      .innerJoin(one, joinedOn(is(renamed.subjectId, key)))
      .where(and(reached, hasWords(sql`concat_ws(' ', ${renamed.names}, ${handle})`, words))),
  );
  return readValue(db, arrayOf(now.union(formerly)));
}

/** The children who have stayed in some homes. */
function placedIn(db: Db, reach: Reach, homes: string[]) {
  const stay = rowsOf(publishedStays);
  return readValue(
    db,
    arrayOf(
      select(pick(stay, 'childId'))
        .from(stay)
        .distinct()
        .where(and(isAnyOf(stay.providerId, homes), caseInReach(reach, stay))),
    ),
  );
}

/** The login is staff's, or that of a home which the caller reaches. */
export const loginInReach = (reach: Reach, { memberId }: Columns<{ memberId: string | null }>) =>
  homeInReach(reach, lookUp(publishedMembers, 'providerId', memberId));

/**
 * Whom the filters name, and the children who have stayed in those homes. They are found first, so
 * that the search of the trail is planned for just those.
 */
export async function idsNamed(db: Db, reach: Reach, filter: AuditFilter) {
  const [user, home, child] = [
    rowsOf(publishedActors),
    rowsOf(publishedHomes),
    rowsOf(publishedChildren),
  ];
  const homes = await named(db, filter.home, home, home.number, homeInReach(reach, home.id));
  return {
    people: await named(db, filter.person, user, user.username, loginInReach(reach, user), [
      user.id,
      user.memberId,
    ]),
    children: await named(db, filter.child, child, child.number, childInReach(reach, child.id)),
    homes,
    placed: homes ? await placedIn(db, reach, homes) : [],
  };
}
