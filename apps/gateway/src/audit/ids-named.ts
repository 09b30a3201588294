import { publishedChildren, publishedStays } from '@hearth/children-contract';
import type { AuditFilter } from '@hearth/domains';
import { publishedActors } from '@hearth/gateway-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { AuditEntry } from '@hearth/server/audit';
import {
  and,
  arrayOf,
  compare,
  derived,
  exists,
  hasWords,
  is,
  isAnyOf,
  joinedOn,
  pick,
  readValue,
  rowsOf,
  select,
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
  keys: Expression<string | null>[] = [one.id],
) {
  if (!words) return undefined;
  const renamed = renames();
  const now = select(pick(one, 'id'))
    .from(one)
    .where(hasWords(sql`${one.name} || ' ' || ${handle}`, words));
  const formerly = keys.map((key) =>
    select(pick(one, 'id'))
      .from(renamed)
      .innerJoin(one, joinedOn(is(renamed.subjectId, key)))
      .where(hasWords(sql`concat_ws(' ', ${renamed.names}, ${handle})`, words)),
  );
  return readValue(db, arrayOf(now.union(formerly)));
}

/** Without `seesChildren`, a child counts only if a line of the trail already shows them with the home. */
function placedIn(db: Db, homes: string[], seesChildren: boolean) {
  const [stay, entry] = [rowsOf(publishedStays), rowsOf(AuditEntry)];
  const shown = exists(
    select()
      .from(entry)
      .where(and(is(entry.childId, stay.childId), is(entry.providerId, stay.providerId))),
  );
  return readValue(
    db,
    arrayOf(
      select(pick(stay, 'childId'))
        .from(stay)
        .distinct()
        .where(and(isAnyOf(stay.providerId, homes), !seesChildren && shown)),
    ),
  );
}

/**
 * Whom the filters name, and the children who have stayed in those homes. They are found first, so
 * that the search of the trail is planned for just those.
 */
export async function idsNamed(db: Db, filter: AuditFilter, seesChildren: boolean) {
  const [user, home, child] = [
    rowsOf(publishedActors),
    rowsOf(publishedHomes),
    rowsOf(publishedChildren),
  ];
  const homes = await named(db, filter.home, home, home.number);
  return {
    people: await named(db, filter.person, user, user.username, [user.id, user.memberId]),
    children: await named(db, filter.child, child, child.number),
    homes,
    placed: homes ? await placedIn(db, homes, seesChildren) : [],
  };
}
