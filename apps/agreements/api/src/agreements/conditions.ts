import { publishedPlacements, publishedStays } from '@hearth/children-contract';
import { isAgency } from '@hearth/contracts';
import { caseInReach, type Visit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  exists,
  hasRows,
  is,
  isAmong,
  isNull,
  joinedOn,
  lookUp,
  not,
  or,
  rowsOf,
  scalar,
  select,
  type Condition,
  type Db,
  type RowIn,
  type Table,
} from '@hearth/server/database';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { Step, StoredAgreement } from './entities';

type Agreements = Table<StoredAgreement>;
type Stays = Table<RowIn<typeof publishedStays>>;

/** A placement entered by mistake never was, so its home learns nothing of the child. */
export const visibleTo = ({ caller, reach }: Visit, agreement: Agreements) =>
  and(
    caseInReach(reach, agreement),
    !isAgency(caller) && is(lookUp(publishedPlacements, 'mistaken', agreement.placementId), false),
  );

function ofStay({ placementId }: Agreements, condition?: (stay: Stays) => Condition) {
  const stay = rowsOf(publishedStays);
  return exists(
    select()
      .from(stay)
      .where(and(is(stay.id, placementId), condition?.(stay))),
  );
}

export const tookPlace = (agreement: Agreements) => ofStay(agreement);
export const isRunning = (agreement: Agreements) => ofStay(agreement, ({ current }) => current);

function isLatest({ placementId, number }: Agreements) {
  const later = rowsOf(StoredAgreement);
  return not(
    exists(
      select()
        .from(later)
        .where(and(is(later.placementId, placementId), compare(later.number, '>', number))),
    ),
  );
}

export const isReissuable = (agreement: Agreements) =>
  and(
    isAmong(agreement.status, ['rejected', 'withdrawn']),
    isRunning(agreement),
    isLatest(agreement),
  );

const hasChanged = (agreement: Agreements, { rate, beginDate }: Stays) =>
  or(
    sql`${rate} IS DISTINCT FROM ${agreement.rate}`,
    coalesce(
      compare(beginDate, '<>', agreement.placedOn),
      compare(beginDate, '>', agreement.startDate),
    ),
  );

/** Its placement has another rate or begin date by now. One that is completed matters only while the child is there. */
export const isOutdated = (agreement: Agreements) =>
  and(
    isAmong(agreement.status, ['issued', 'signed', 'completed']),
    ofStay(agreement, (stay) =>
      and(
        hasChanged(agreement, stay),
        or(stay.current, compare(agreement.status, '<>', 'completed')),
      ),
    ),
    isLatest(agreement),
  );

/** The child is still there, or it takes the place of one that the family had signed for the stay. */
export function isSignable(agreement: Agreements) {
  const [earlier, step] = [rowsOf(StoredAgreement), rowsOf(Step)];
  const signedBefore = select()
    .from(earlier)
    .innerJoin(step, joinedOn(is(step.agreementId, earlier.id)))
    .where(
      and(
        is(earlier.placementId, agreement.placementId),
        is(earlier.status, 'withdrawn'),
        isAmong(step.kind, ['sign', 'file-paper']),
      ),
    );
  return or(isRunning(agreement), and(tookPlace(agreement), exists(signedBefore)));
}

/** No person withdrew it: its placement's end did. */
export function hasLapsed(agreement: Agreements) {
  const step = rowsOf(Step);
  const byNobody = select({ automatic: isNull(step.byId) })
    .from(step)
    .where(and(is(step.agreementId, agreement.id), is(step.kind, 'withdraw')))
    .orderBy(step.number, 'desc')
    .limit(1);
  return and(
    is(agreement.status, 'withdrawn'),
    isLatest(agreement),
    coalesce(scalar(byNobody), false),
  );
}

export const takesPaper = (agreement: Agreements) =>
  or(is(agreement.status, 'issued'), and(hasLapsed(agreement), tookPlace(agreement)));

export function filedBy({ id }: Pick<Viewer, 'id'>, agreement: Agreements) {
  const step = rowsOf(Step);
  return exists(
    select()
      .from(step)
      .where(
        and(is(step.agreementId, agreement.id), is(step.kind, 'file-paper'), is(step.byId, id)),
      ),
  );
}

/** Whether all of these hold of an agreement. */
export function holds(
  db: Db,
  { id }: { id: string },
  ...conditions: ((agreement: Agreements) => Condition)[]
) {
  const agreement = rowsOf(StoredAgreement);
  return hasRows(
    db,
    select()
      .from(agreement)
      .where(and(is(agreement.id, id), ...conditions.map((one) => one(agreement)))),
  );
}
