// What an import of stays says before it is saved, and whom it tells afterward.
import { childPaths, placementNotices, publishedStays } from '@hearth/children-contract';
import { inEnglish } from '@hearth/contracts';
import {
  and,
  compare,
  countRows,
  execute,
  exists,
  is,
  isSet,
  lateral,
  not,
  pick,
  readAll,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import type { SectionTable } from '@hearth/server/sections';
import {
  changesAny,
  plannedLines,
  plannedValue,
  valueBefore,
  type PlannedLines,
} from '@hearth/server/transfer';
import { sql } from 'kysely';
import { isOfPresent, tellEachHome } from '../homes/tell-of-import';
import { RespiteChild } from '../respite/respite.entities';
import { ownHomeOf } from '../respite/tell-own-home';
import { followImport } from './following';
import { covers, recordsOf } from './left-outside';

const DAYS = ['providerId', 'beginDate', 'endDate', 'mistaken', 'canceled'];

const isNews = (planned: PlannedLines) =>
  and(changesAny(planned, DAYS, true), isOfPresent(planned));

function tellHosts(tx: Db) {
  const planned = plannedLines();
  const id = sql<string>`${plannedValue(planned, 'providerId')}::uuid`;
  return tellEachHome(
    tx,
    select({ id })
      .from(planned)
      .where(and(isSet(id), isNews(planned))),
    {
      kind: placementNotices,
      title: { text: 'A placement or a respite with you is new or has changed' },
      link: childPaths.child,
    },
  );
}

function tellOwnHomes(tx: Db) {
  const planned = plannedLines();
  const dayOf = (field: string) => sql<string>`${plannedValue(planned, field)}::date`;
  const own = lateral(
    ownHomeOf({
      ...{ id: planned.id, childId: planned.owner.$castTo<string>() },
      ...{ beginDate: dayOf('beginDate'), endDate: dayOf('endDate') },
    }),
  );
  const homes = select({ id: own.providerId.$notNull() })
    .from(planned, own)
    .where(
      and(isNews(planned), is(plannedValue(planned, 'kind'), 'Respite'), isSet(own.providerId)),
    );
  return tellEachHome(tx, homes, {
    kind: placementNotices,
    title: { text: 'A respite for a child in your home is new or has changed' },
    link: childPaths.respiteCare,
  });
}

/** A request lets go of a respite that an undo has removed. */
function releaseRemoved(tx: Db) {
  const [planned, member] = [plannedLines(), rowsOf(RespiteChild)];
  const removed = select(pick(planned, 'id')).from(planned).where(planned.removed);
  return execute(tx, sql`UPDATE ${member} SET stay_id = NULL WHERE ${member.stayId} IN ${removed}`);
}

export const importRules: Pick<SectionTable, 'importRemarks' | 'afterImport'> = {
  async importRemarks(tx) {
    const [planned, other] = [plannedLines(), rowsOf(publishedStays)];
    const was = (field: string) => valueBefore(planned, field);
    const will = (field: string) => plannedValue(planned, field);
    const [childId, homeId] = [
      planned.owner.$castTo<string>(),
      sql<string>`${was('providerId')}::uuid`,
    ];
    const record = recordsOf(childId, homeId);
    const isKept = and(
      not(changesAny(planned, ['providerId', 'mistaken', 'canceled'])),
      covers(record.date, will('beginDate'), will('endDate')),
    );
    const ofOtherStay = select()
      .from(other)
      .where(
        and(
          is(other.childId, childId),
          is(other.providerId, homeId),
          compare(other.id, '<>', planned.id),
          covers(record.date, other.beginDate, other.endDate),
        ),
      );
    const lost = select({ count: countRows() })
      .from(record)
      .where(
        and(
          covers(record.date, was('beginDate'), was('endDate')),
          not(isKept),
          not(exists(ofOtherStay)),
        ),
      );
    const lines = await readAll(
      tx,
      select({ line: planned.line, count: scalar(lost) })
        .from(planned)
        .where(
          and(
            changesAny(planned, DAYS),
            is(was('mistaken'), 'false'),
            is(was('canceled'), 'false'),
          ),
        ),
    );
    return lines
      .filter(({ count }) => count)
      .map(({ line, count }) => ({
        line,
        text: inEnglish(
          'This takes days from the stay on which its home has logs, doses, visits, trips or forms: {{count}} in all.',
          { count: count ?? 0 },
        ),
      }));
  },

  async afterImport(tx, actor) {
    await tellHosts(tx);
    await tellOwnHomes(tx);
    await followImport(tx, actor);
    await releaseRemoved(tx);
  },
};
