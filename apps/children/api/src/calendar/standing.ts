import { childContacts, publishedStays, type CalendarChild } from '@hearth/children-contract';
import { isAgency } from '@hearth/contracts';
import {
  findHome,
  reachedAmong,
  todayOf,
  type ChildVisit,
  type Reach,
} from '@hearth/server/access';
import {
  and,
  exists,
  is,
  isAnyOf,
  listWhere,
  pick,
  plain,
  readAll,
  rowsOf,
  select,
  type Condition,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql } from 'kysely';
import { childRows, ownRows, type ChildRows } from '../own-rows';
import type { Appointment } from './appointment-table';
import { entryFor } from './entries';
import { hasOn, homeOn, type Stay } from './whose-days';
import { reachOf } from './whose-words';

export interface StayingChild extends CalendarChild {
  stays: Stay[];
}

function readChildren(db: Db, which: (child: ChildRows) => Condition): Promise<StayingChild[]> {
  const [child, stay, contact] = [childRows(), rowsOf(publishedStays), ownRows(childContacts)];
  return readAll(
    db,
    select({
      ...pick(child, 'id', 'name'),
      firstName: sql<string>`children.first_name(${child.name})`,
      barred: listWhere(
        pick(contact, 'name', 'relationship', 'beginDate', 'endDate'),
        contact,
        and(is(contact.childId, child.id), is(contact.contact, 'Barred')),
        plain(contact.name),
      ),
      stays: listWhere(
        pick(stay, 'childId', 'providerId', 'kind', 'beginDate', 'endDate', 'current'),
        stay,
        is(stay.childId, child.id),
      ),
    })
      .from(child)
      .where(and(which(child)))
      .orderBy(plain(child.name))
      .orderBy(child.id),
  );
}

/** Those of a home's current children whom the caller reaches, each with all their stays. */
export async function childrenIn(db: Db, reach: Reach, homeId: string) {
  const stay = rowsOf(publishedStays);
  const all = await readChildren(db, ({ id }) =>
    exists(
      select()
        .from(stay)
        .where(and(is(stay.childId, id), is(stay.providerId, homeId), stay.current)),
    ),
  );
  const ids = all.map(({ id }) => id);
  const reached = await reachedAmong(db, reach, ids);
  return all.filter(({ id }) => reached.includes(id));
}

export const livesIn = ({ stays }: StayingChild, homeId: string | null) =>
  stays.some((stay) => stay.current && stay.kind === 'Primary' && stay.providerId === homeId);

/** How the caller stands to a child's calendar. Staff write for whichever home has the child on an entry's day, or else today. */
export async function standingOf(db: Db, visit: ChildVisit) {
  const child = found((await readChildren(db, ({ id }) => isAnyOf(id, [visit.child.id])))[0]);
  const family = isAgency(visit.caller) ? undefined : found(visit.home);
  const ownHomeId = child.stays.find((stay) => stay.current && stay.kind === 'Primary')?.providerId;
  const home = family ?? (ownHomeId ? await findHome(db, ownHomeId) : undefined);
  const housemates = home ? await childrenIn(db, visit.reach, home.id) : [];
  const isGuest = (one: StayingChild) => family !== undefined && !livesIn(one, family.id);
  const hasDay = (one: StayingChild, day: string) => !family || hasOn(one.stays, family.id, day);
  const [today, reaches] = [todayOf({ ...visit, home }), reachOf(visit)];
  const homeFor = ({ stays }: StayingChild, day: string) =>
    family?.id ??
    [homeOn(stays, day), homeOn(stays, today)].find((id) => id && reaches(id)) ??
    null;
  return {
    child,
    siblings: housemates.filter(({ id }) => id !== child.id),
    home,
    today,
    isGuest,
    reaches,
    homeFor,
    /** The caller's home, for what it marks. */
    markedBy: family?.id ?? null,
    entryOf: (one: StayingChild, row: Appointment) =>
      entryFor(row, one.stays, { homeId: homeFor(one, row.date), reaches }),
    /** A respite home has the days of its stay, and no others. */
    sees: (one: StayingChild, day: string) => !isGuest(one) || hasDay(one, day),
    /** What took place before a child came is not the home's to change, unless it recorded that itself. Nor is a sealed home's day for others. */
    mayChange: (
      one: StayingChild,
      { date, writtenFor }: Pick<Appointment, 'date' | 'writtenFor'>,
    ) =>
      family
        ? hasDay(one, date) ||
          (!isGuest(one) && Object.values(writtenFor).every((id) => id === family.id))
        : reaches(homeOn(one.stays, date)),
  };
}

export type Standing = Awaited<ReturnType<typeof standingOf>>;
