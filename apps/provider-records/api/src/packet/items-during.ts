import { addDays, type PacketPeriod } from '@hearth/contracts';
import { household, pets, vehicles } from '@hearth/provider-records-contract';
import type { Home } from '@hearth/server/access';
import { is, pick, readAll, select, type Db } from '@hearth/server/database';
import { itemsOf, type Item } from '../checklist/items';
import { sameItem } from '../checklist/read-checklist';
import { ownRows } from '../own-rows';
import { templateEras } from '../requirements/earlier-templates';

/** It was asked for on these terms from `arrived` through `until`, and stands as it did on that last day. */
export type ItemDuring = Item & { arrived: string; until: string };

async function readSubjects(db: Db, providerId: string) {
  const subjects = [];
  for (const section of [household, vehicles, pets]) {
    const row = ownRows(section as typeof household);
    const own = select(pick(row, 'id', 'arrivalDate', 'endDate'))
      .from(row)
      .where(is(row.providerId, providerId));
    subjects.push(...(await readAll(db, own)));
  }
  return subjects;
}
type Subjects = Awaited<ReturnType<typeof readSubjects>>;

/** People come and go, and cars are sold. */
async function itemsOfEra(db: Db, id: string, subjects: Subjects, { from, to }: PacketPeriod) {
  const lastDays = subjects.flatMap(({ endDate }) =>
    endDate && endDate > from && endDate <= to ? addDays(endDate, -1) : [],
  );
  const items: ItemDuring[] = [];
  for (const today of [...new Set([to, ...lastDays])].toSorted().toReversed()) {
    for (const item of await readAll(db, itemsOf({ id, today }, false).orderBy('position'))) {
      const came = subjects.find((one) => one.id === item.subjectId)?.arrivalDate ?? from;
      if (came <= today && !items.some((one) => sameItem(one, item)))
        items.push({ ...item, arrived: came > from ? came : from, until: today });
    }
  }
  return items;
}

const goesOnAs = (earlier: ItemDuring, later: ItemDuring) =>
  sameItem(earlier, later) &&
  addDays(earlier.until, 1) === later.arrived &&
  (['metBy', 'months', 'needed', 'ofAgeOn'] as const).every(
    (term) => earlier[term] === later[term],
  );

/** What the list asked for in a period, the latest first. An item whose terms were changed is there once for each. */
export async function itemsDuring(db: Db, home: Home, period: PacketPeriod) {
  const subjects = await readSubjects(db, home.id);
  const eras = await readAll(db, templateEras(home.state, home.today).orderBy('last', 'desc'));
  const items: ItemDuring[] = [];
  for (const { first, last } of eras) {
    const from = first && first > period.from ? first : period.from;
    const to = last < period.to ? last : period.to;
    for (const item of from <= to ? await itemsOfEra(db, home.id, subjects, { from, to }) : []) {
      const later = items.find((one) => goesOnAs(item, one));
      if (later) later.arrived = item.arrived;
      else items.push(item);
    }
  }
  return items;
}
