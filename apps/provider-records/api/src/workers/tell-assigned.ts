// A worker, and whoever stands in for them, hears of the homes that they are given.
import { publishedCovers, publishedSeals, reachNotices } from '@hearth/gateway-contract';
import { homePaths, publishedHomes } from '@hearth/provider-records-contract';
import type { Actor } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
  isSet,
  lateral,
  minOf,
  not,
  readAll,
  rowsOf,
  select,
  type Condition,
  type Db,
} from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import type { SectionTable } from '@hearth/server/sections';
import { changesAny, plannedLines } from '@hearth/server/transfer';
import { sql, type Expression } from 'kysely';
import { workerRows } from '../own-rows';

/** One notice for each person, however many homes the rows give them. */
async function tellAssigned(
  tx: Db,
  { caller }: Actor,
  which: (id: Expression<string>) => Condition,
) {
  const [worker, home] = [workerRows(), rowsOf(publishedHomes)];
  const [away, seal] = [rowsOf(publishedCovers), rowsOf(publishedSeals)];
  const cover = select({ id: away.coverId })
    .from(away)
    .where(and(is(away.userId, worker.userId), away.standsIn));
  const person = lateral(
    select({ id: sql<string>`unnest(ARRAY[${worker.userId}, ${cover}])` }).from(),
  );
  const sealed = select()
    .from(seal)
    .where(and(is(seal.providerId, home.id), sql`${person.id} <> ALL(${seal.staffIds})`));
  const people = await readAll(
    tx,
    select({
      id: person.id,
      homes: sql<number>`count(DISTINCT ${home.id})`,
      number: minOf(home.number).$notNull(),
      date: minOf(sql<string>`greatest(${worker.beginDate}, ${home.today})`).$notNull(),
    })
      .from(worker, home, person)
      .where(
        and(
          which(worker.id),
          is(home.id, worker.providerId),
          home.active,
          coalesce(compare(worker.endDate, '>', home.today), true),
          isSet(person.id),
          not(exists(sealed)),
        ),
      )
      .groupBy(person.id),
  );
  for (const { id, homes, number, date } of people.filter((one) => one.id !== caller?.id))
    await notify(
      tx,
      { users: [id] },
      {
        kind: reachNotices,
        title:
          homes === 1
            ? {
                text: 'Home {{number}} is in your caseload from {{date, day}}',
                values: { number, date },
              }
            : { text: '{{homes}} homes have been added to your caseload', values: { homes } },
        text: { text: 'What is waiting there is in your work queue.' },
        link: homePaths.myHomes,
      },
    );
}

export const tellingAssigned: Pick<SectionTable, 'afterWrite' | 'afterImport'> = {
  async afterWrite(tx, visit, row, was) {
    if (was?.['email'] !== row['email']) await tellAssigned(tx, visit, (id) => is(id, row.id));
  },
  afterImport(tx, actor) {
    const planned = plannedLines();
    return tellAssigned(tx, actor, (id) =>
      exists(
        select()
          .from(planned)
          .where(and(is(planned.id, id), changesAny(planned, ['email'], true))),
      ),
    );
  },
};
