import {
  publishedStays,
  type ChildQuery,
  type ChildSummary,
  type FoundChild,
  type Standing,
} from '@hearth/children-contract';
import {
  homeInReach,
  isLivingThere,
  nameInReach,
  reachedAmong,
  type Reach,
  type Visit,
} from '@hearth/server/access';
import { wordingOf } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import {
  and,
  compare,
  exists,
  hasWords,
  is,
  isNull,
  isSet,
  nameAndNumber,
  not,
  onlyIf,
  or,
  pick,
  plain,
  queryPage,
  readAll,
  rowsOf,
  select,
  TODAY,
  type Db,
  type RowIn,
  type Table,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql, type Expression } from 'kysely';
import { troubleOf } from '../matching/home-trouble';
import { closedChild, withWorkers } from '../openings/closed-children';
import { ageAt, childRows, placeInReach, raceOf, type ChildRows } from '../own-rows';

const isPresentStay = (stay: Table<RowIn<typeof publishedStays>>, child: ChildRows) =>
  and(is(stay.childId, child.id), isLivingThere(stay));

const isInCare = ({ endDate }: ChildRows) => or(isNull(endDate), compare(endDate, '>', TODAY));

/** Each status as a condition, which unlike the column below needs no stay looked up. */
export function having(child: ChildRows) {
  const stay = rowsOf(publishedStays);
  const placed = exists(select().from(stay).where(isPresentStay(stay, child)));
  return {
    placed,
    unplaced: and(isInCare(child), not(placed)),
    left: and(not(isInCare(child)), not(placed)),
  };
}

export const waitingReference = ({ id }: Pick<ChildRows, 'id'>) =>
  sql<string>`children.waiting_reference(${id})`;

/** Each child with their age and where they live. */
function summaries(reach: Reach, child: ChildRows) {
  const stay = rowsOf(publishedStays);
  const ofStay = <Value>(value: Expression<Value>) =>
    sql<Value | null>`${select({ value }).from(stay).where(isPresentStay(stay, child)).orderBy(stay.beginDate, 'desc').limit(1)}`;
  return select({
    ...pick(
      child,
      'id',
      'number',
      'name',
      'gender',
      'county',
      'state',
      'seeksAdoption',
      'birthDate',
    ),
    race: raceOf(child),
    levelOfCare: wordingOf(child.levelOfCareId),
    age: ageAt(child.birthDate, TODAY),
    leftCareOn: child.endDate,
    placementId: ofStay(stay.id),
    providerId: ofStay(onlyIf(homeInReach(reach, stay.providerId), stay.providerId)),
    place: ofStay(placeInReach(reach, stay)),

    status: sql<
      ChildSummary['status']
    >`CASE WHEN ${isSet(ofStay(stay.id))} THEN 'placed' WHEN ${isInCare(child)} THEN 'unplaced' ELSE 'left' END`,
  }).from(child);
}

/** By name, with the children who have a date of leaving care last. */
export async function findChildren(db: Db, visit: Visit, query: ChildQuery) {
  await audit(db, visit, { action: 'child.search' });
  const { status, search } = query;
  const child = childRows();
  const searched = /^w-/i.test(search ?? '')
    ? sql<string>`${nameAndNumber(child)} || ' ' || ${waitingReference(child)}`
    : nameAndNumber(child);
  const listing = summaries(visit.reach, child)
    .where(
      and(
        nameInReach(visit.reach, child.id),
        status && having(child)[status],
        hasWords(searched, search),
      ),
    )
    .orderBy(isSet(child.endDate))
    .orderBy(plain(child.name))
    .orderBy(child.id);
  const page = await queryPage(db, listing, query);
  const reached = await reachedAmong(
    db,
    visit.reach,
    page.items.map(({ id }) => id),
  );
  const items = (await withWorkers(db, page.items)).map((one): FoundChild =>
    reached.includes(one.id) ? one : closedChild(one),
  );
  return { ...page, items };
}

export async function standingOf(db: Db, reach: Reach, id: string): Promise<Standing> {
  const [child, stay] = [childRows(), rowsOf(publishedStays)];
  const respites = select({
    ...pick(stay, 'id', 'beginDate'),
    providerId: onlyIf(homeInReach(reach, stay.providerId), stay.providerId),
    place: placeInReach(reach, stay),
    endDate: stay.endDate.$notNull(),
  })
    .from(stay)
    .where(and(is(stay.childId, id), is(stay.kind, 'Respite'), not(stay.ended)))
    .orderBy(stay.beginDate);
  const [summary] = await withWorkers(
    db,
    await readAll(db, summaries(reach, child).where(is(child.id, id))),
  );
  const { providerId } = found(summary);
  return {
    ...found(summary),
    respites: await readAll(db, respites),
    trouble: providerId ? await troubleOf(db, providerId) : null,
  };
}
