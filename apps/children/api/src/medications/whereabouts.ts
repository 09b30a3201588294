import { publishedChildren, publishedStays, type ChildDoses } from '@hearth/children-contract';
import { addDays, isAgency, type Caller } from '@hearth/contracts';
import { isAnyOf, lookUp, pick, readAll, rowsOf, select, type Db } from '@hearth/server/database';
import { sql } from 'kysely';

/** Every stay of some children, the earliest first. */
export function readStays(db: Db, childIds: string[]) {
  const stay = rowsOf(publishedStays);
  return readAll(
    db,
    select({
      ...pick(stay, 'childId', 'providerId', 'kind', 'beginDate', 'endDate', 'current'),
      firstName: sql<string>`children.first_name(${lookUp(publishedChildren, 'name', stay.childId)})`,
    })
      .from(stay)
      .where(isAnyOf(stay.childId, childIds))
      .orderBy(stay.beginDate),
  );
}

export type Stay = Awaited<ReturnType<typeof readStays>>[number];

const isOwnHome = ({ kind, current }: Stay) => kind === 'Primary' && current;

/** Of one child's stays: the days that they are in a home, and away from it. */
export function daysIn(stays: Stay[], homeId?: string): Pick<ChildDoses, 'stays' | 'away'> {
  const here = stays.filter(({ providerId }) => providerId === homeId);
  const away = stays.filter((stay) => stay.kind === 'Respite' && !here.includes(stay));
  return { stays: here, away: here.some(isOwnHome) ? away : [] };
}

/** A respite home reads the entries of its stay, and the last ones before it. */
export function isInSight(caller: Caller, stays: Stay[]) {
  const here = stays.filter(({ providerId }) => providerId === caller.providerId);
  return ({ date }: { date: string }) =>
    isAgency(caller) ||
    here.some(isOwnHome) ||
    here.some(
      ({ beginDate, endDate }) => addDays(beginDate, -2) <= date && date <= (endDate ?? date),
    );
}

/** The home whose worker answers for the child. */
export const ownHomeOf = (stays: Stay[]) => stays.find(isOwnHome)?.providerId;

/** The homes that have the child's record open. */
export const presentHomes = (stays: Stay[]) => [
  ...new Set(stays.flatMap(({ current, providerId }) => (current && providerId) || [])),
];
