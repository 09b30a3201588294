// A preview makes the change, counts by the checklist's own rules, and takes it all back.
import {
  publishedChecks,
  publishedHomes,
  publishedMembers,
  type TemplateChange,
  type TemplatePreview,
} from '@hearth/provider-records-contract';
import { known, type Visit } from '@hearth/server/access';
import {
  and,
  compare,
  countRows,
  derived,
  execute,
  exists,
  is,
  isAnyOf,
  isSet,
  joinedOn,
  not,
  onlyIf,
  or,
  pick,
  readAll,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql, type Expression } from 'kysely';
import type { DataSource } from 'typeorm';
import { duePlacements } from '../applications/for-placements';
import { dueRenewals } from '../applications/due-renewals';
import { renewalDatesOf } from '../applications/steps';
import { waitingFor } from '../checklist/family-todos';
import { Template } from './entities';
import { applyChange } from './write-templates';

function hasTodo(homeId: Expression<string>) {
  const [member, login] = [rowsOf(publishedMembers), rowsOf(known.logins.answer)];
  const todo = derived(waitingFor(member.id));
  // The offsets keep each to the one home.
  const ofMember = select().from(todo).where(is(todo.providerId, homeId)).offset(sql.lit(0));
  return exists(
    select()
      .from(member)
      .innerJoin(login, joinedOn(is(login.memberId, member.id)))
      .where(and(is(member.providerId, homeId), member.active, not(login.locked), exists(ofMember)))
      .offset(sql.lit(0)),
  );
}

function totalsIn(db: Db, state: string, withFamilies: boolean) {
  const [home, counts] = [rowsOf(publishedHomes), rowsOf(publishedChecks)];
  const tally = derived(
    select(pick(counts, 'providerId', 'items', 'missing', 'lapsed', 'expiring', 'unmet'))
      .from(home)
      .innerJoin(counts, joinedOn(is(counts.providerId, home.id)))
      .where(and(is(home.state, state), home.active))
      .offset(sql.lit(0)),
  );
  const sum = (column: Expression<number>) => sql<number>`coalesce(sum(${column}), 0)`;
  const mayHaveOne = or(
    sql`${tally.missing} + ${tally.lapsed} + ${tally.expiring} > 0`,
    isSet(tally.unmet),
  );
  return readOne(
    db,
    select({
      homes: countRows(or(compare(tally.items, '>', 0), isSet(tally.unmet))),
      ...{ missing: sum(tally.missing), lapsed: sum(tally.lapsed), expiring: sum(tally.expiring) },
      families: withFamilies
        ? countRows(onlyIf(mayHaveOne, hasTodo(tally.providerId)))
        : sql.lit(0),
    }).from(tally),
  );
}

/** In two statements and without their steps, where the review would open them one by one. */
async function openDue(tx: Db, state: string) {
  const home = rowsOf(publishedHomes);
  const homes = await readAll(tx, select(pick(home, 'id')).from(home).where(is(home.state, state)));
  const ids = homes.map(({ id }) => id);

  const renewing = (await dueRenewals(tx, ids)).map(({ providerId }) => providerId);
  const { dueDate, since } = renewalDatesOf(home);
  await execute(
    tx,
    sql`INSERT INTO provider_records.applications (id, provider_id, purpose, status, due_date, since)
      SELECT gen_random_uuid(), ${home.id}, 'renewal', 'open', ${dueDate}, ${since}
      FROM ${home} WHERE ${isAnyOf(home.id, renewing)} ON CONFLICT DO NOTHING`,
  );
  const placed = await duePlacements(tx, ids);
  await execute(
    tx,
    sql`INSERT INTO provider_records.applications (id, provider_id, purpose, status)
      SELECT gen_random_uuid(), id, purpose, 'open'
      FROM json_to_recordset(${JSON.stringify(placed)}) AS due (id uuid, purpose text) ON CONFLICT DO NOTHING`,
  );
  return { renewals: renewing.length, applications: placed.length };
}

export async function previewChange(
  db: DataSource,
  visit: Visit,
  id: string,
  change: TemplateChange,
): Promise<TemplatePreview> {
  const connection = db.createQueryRunner();
  await connection.startTransaction();
  try {
    const tx = connection.manager;
    const { state } = found(await tx.findOneBy(Template, { id }));
    const before = await totalsIn(tx, state, false);
    const { unpublishedForms } = (await applyChange(tx, visit, id, change)).after;
    const opened = await openDue(tx, state);
    const { families, ...after } = await totalsIn(tx, state, true);
    return { before, after, ...opened, families, unpublishedForms };
  } finally {
    await connection.rollbackTransaction().finally(() => connection.release());
  }
}
