// An import sends each home one notice, however many of its lines are about that home's children.
import { childPaths, medicationNotices, publishedStays } from '@hearth/children-contract';
import type { NoticeKind, Phrase } from '@hearth/contracts';
import {
  and,
  coalesce,
  compare,
  is,
  isSet,
  joinedOn,
  or,
  rowsOf,
  select,
  TODAY,
  type Db,
  type Select,
} from '@hearth/server/database';
import { notify, type Notice } from '@hearth/server/notices';
import type { SectionTable } from '@hearth/server/sections';
import {
  batchesOf,
  changesAny,
  plannedLines,
  plannedValue,
  valueBefore,
  type PlannedLines,
} from '@hearth/server/transfer';
import { sql } from 'kysely';

/** By this date of a row, neither it nor what it was before is only history. */
export function isOfPresent(planned: PlannedLines, field = 'endDate') {
  const lasts = (value: ReturnType<typeof plannedValue>) =>
    coalesce(compare(sql<string | null>`${value}::date`, '>=', TODAY), true);
  return or(lasts(plannedValue(planned, field)), lasts(valueBefore(planned, field)));
}

export async function tellEachHome(tx: Db, homes: Select<{ id: string }>, notice: Notice) {
  for await (const batch of batchesOf(tx, homes.distinct()))
    await notify(tx, { family: batch.map(({ id }) => id) }, { ...notice, bulk: true });
}

export interface ImportNews {
  title: Phrase;
  /** The fields whose change is news. */
  facts: string[];
  /** A row that has this value, and had no other, is no news. */
  harmless?: { field: string; value: string };
  kind?: NoticeKind;
  link?: string;
  /** The date after which a row is history, if that is not its end date. */
  lastDay?: string;
}

/** For a section about a child, to the homes that have the child. */
export const tellOfImport =
  ({
    title,
    facts,
    harmless,
    lastDay,
    kind = medicationNotices,
    link = childPaths.child,
  }: ImportNews): SectionTable['afterImport'] =>
  (tx) => {
    const [planned, stay] = [plannedLines(), rowsOf(publishedStays)];
    const homes = select({ id: stay.providerId.$notNull() })
      .from(planned)
      .innerJoin(stay, joinedOn(is(stay.childId, planned.owner.$castTo<string>())))
      .where(
        and(
          stay.current,
          isSet(stay.providerId),
          changesAny(planned, facts, true),
          isOfPresent(planned, lastDay),
          harmless &&
            or(
              compare(plannedValue(planned, harmless.field), '<>', harmless.value),
              changesAny(planned, [harmless.field]),
            ),
        ),
      );
    return tellEachHome(tx, homes, { kind, title, link });
  };
