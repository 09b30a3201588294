// A past day is judged by the templates of that day, so a change first keeps a copy of all that are on in its state.
import { randomUUID } from 'node:crypto';
import { publishedHomes } from '@hearth/provider-records-contract';
import {
  coalesce,
  derived,
  is,
  minOf,
  readOne,
  rowsOf,
  select,
  TODAY,
  and,
  isSet,
  type Db,
  type Operand,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { In, MoreThan } from 'typeorm';
import { Requirement, Template } from './entities';

/** No home of the state is still in an earlier day, so none goes on with a copy. */
async function firstDayOfChange(db: Db, state: string) {
  const home = rowsOf(publishedHomes);
  const day = coalesce(minOf(home.today), TODAY).$castTo<string>();
  return (await readOne(db, select({ day }).from(home).where(is(home.state, state)))).day;
}

async function keepCopy(tx: Db, template: Template, until: string | null) {
  const id = randomUUID();
  const items = await tx.findBy(Requirement, { templateId: template.id });
  await tx.insert(Template, { ...template, id, originalId: template.id, until, active: false });
  await tx.insert(
    Requirement,
    items.map((item) => ({ ...item, templateId: id })),
  );
}

/** Comes before a change, and gives the day from which that holds. What was turned on that day has no past. */
export async function keepTemplates(tx: Db, state: string) {
  const day = await firstDayOfChange(tx, state);
  if (await tx.existsBy(Template, { state, until: day })) return day;
  for (const template of await tx.findBy(Template, { state, active: true }))
    if (!template.since || template.since < day) await keepCopy(tx, template, day);
  return day;
}

/** Comes after a correction. A change to another template may have had the mistake copied. */
export async function correctCopies(tx: Db, id: string) {
  const template = await tx.findOneByOrFail(Template, { id });
  const copies = await tx.findBy(Template, {
    originalId: id,
    until: MoreThan(template.since ?? '-infinity'),
  });
  const ids = In(copies.map((copy) => copy.id));
  await tx.delete(Requirement, { templateId: ids });
  await tx.delete(Template, { id: ids });
  if (template.active) for (const { until } of copies) await keepCopy(tx, template, until);
}

/** The runs of days in which a state's templates stayed as they were. Both days count. */
export function templateEras(state: Operand<string>, today: Operand<string>) {
  const copy = rowsOf(Template);
  const ends = derived(
    select({ last: sql<string>`${copy.until} - 1` })
      .from(copy)
      .where(and(is(copy.state, state), isSet(copy.until)))
      .union(select({ last: sql<string>`${today}::date` }).from()),
  );
  return select({
    first: sql<string | null>`lag(${ends.last}) OVER (ORDER BY ${ends.last}) + 1`,
    last: ends.last,
  }).from(ends);
}
