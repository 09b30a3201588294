import { childPaths } from '@hearth/children-contract';
import { verbatim } from '@hearth/contracts';
import { childInReach, nameKnownTo } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
  joinedOn,
  not,
  or,
  pick,
  plusDays,
  select,
} from '@hearth/server/database';
import { figureSource, holdsBed, monthsOf } from '@hearth/server/figures';
import { sql } from 'kysely';
import { childRows, placementRows } from '../own-rows';

type Stays = ReturnType<typeof placementRows>;

const isPlacement = ({ kind, mistaken, canceled }: Stays) =>
  and(is(kind, 'Primary'), not(mistaken), not(canceled));

const isAwayFromParents = (stay: Stays) =>
  and(isPlacement(stay), sql<boolean>`${stay.placeType} IS DISTINCT FROM 'Parent''s home'`);

export const childrenWaiting = figureSource({
  figure: 'children-waiting',
  about: 'child',
  rows(period) {
    const [child, month] = [childRows(), monthsOf(period)];
    const [stay, earlier] = [placementRows(), placementRows()];
    const placed = select()
      .from(stay)
      .where(and(is(stay.childId, child.id), isPlacement(stay), holdsBed(stay, month.day, period)));
    const placedBefore = select()
      .from(earlier)
      .where(
        and(
          is(earlier.childId, child.id),
          isPlacement(earlier),
          compare(earlier.beginDate, '<=', month.day),
        ),
      );
    return select({
      ...pick(child, 'id', 'name', 'county', 'state'),
      providerId: sql<string | null>`NULL::uuid`,
      childId: child.id,
      day: month.day,
      amount: sql.lit<number>(1),
    })
      .from(child, month)
      .where(
        and(
          coalesce(compare(child.endDate, '>', month.day), true),
          not(exists(placed)),
          or(coalesce(compare(child.addedOn, '<=', month.day), true), exists(placedBefore)),
        ),
      );
  },
  describe: ({ id, name }) => ({ title: verbatim(name), link: `${childPaths.child}?child=${id}` }),
});

const MOVES_WITHIN_DAYS = 30;

export const moves = figureSource({
  figure: 'moves',
  about: 'case',
  rows(period, { reach }) {
    const [stay, next, child] = [placementRows(), placementRows(), childRows()];
    const month = monthsOf(period);
    const end = stay.endDate.$notNull();
    // A new row for the same place, as after a change of rate, is no move.
    const isElsewhere = sql<boolean>`(${next.providerId}, ${next.placeName}) IS DISTINCT FROM (${stay.providerId}, ${stay.placeName})`;
    const following = select({ isMove: and(isAwayFromParents(next), isElsewhere) })
      .from(next)
      .where(
        and(
          is(next.childId, stay.childId),
          isPlacement(next),
          compare(next.id, '<>', stay.id),
          sql<boolean>`${next.beginDate} BETWEEN ${end} AND ${plusDays(end, MOVES_WITHIN_DAYS)}`,
          // Not a stay of no nights that came before it on its one day.
          sql<boolean>`(${next.endDate} = ${stay.beginDate} AND ${next.id} < ${stay.id}) IS NOT TRUE`,
        ),
      )
      .orderBy(next.beginDate)
      .orderBy(next.endDate)
      .limit(1);
    const moved = sql<boolean>`((${compare(end, '<=', month.day)} AND ${following}) IS TRUE)`;
    const days = sql<number>`least(${end}, ${month.day} + 1) - greatest(${stay.beginDate}, ${month.first})`;
    const readable = childInReach(reach, stay.childId);
    return select({
      ...pick(stay, 'id', 'providerId', 'childId'),
      day: sql<string>`least(${end}, ${month.day})`,
      amount: sql<number>`${moved}::integer`,
      base: days,
      name: sql<string>`CASE WHEN ${readable} THEN ${child.name} ELSE ${nameKnownTo(stay.providerId, stay.childId)} END`,
      readable,
    })
      .from(stay)
      .innerJoin(child, joinedOn(is(child.id, stay.childId)))
      .innerJoin(
        month,
        joinedOn(
          compare(stay.beginDate, '<=', month.day),
          coalesce(compare(end, '>=', month.first), true),
        ),
      )
      .where(and(isAwayFromParents(stay), or(compare(days, '>', 0), moved)));
  },
  describe: ({ childId, name, amount, readable }) => ({
    title: amount ? { text: '{{name}} moved', values: { name } } : verbatim(name),
    link: readable
      ? `${childPaths.placementHistory}?child=${childId}`
      : childPaths.previousChildren,
  }),
});
