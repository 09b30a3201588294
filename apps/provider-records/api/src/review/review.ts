// Each home's checklist is looked over once a day, and after any change to what it is worked out from.
import { publishedPlacements } from '@hearth/children-contract';
import { publishedHomes, reviewDue } from '@hearth/provider-records-contract';
import type { DataOf } from '@hearth/contracts';
import {
  and,
  compare,
  exists,
  is,
  isNull,
  joinedOn,
  lockFor,
  lookUp,
  or,
  perhaps,
  pick,
  readAll,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { raise } from '@hearth/server/outbox';
import type { Chore } from '@hearth/server/platform';
import { sql } from 'kysely';
import { closeForUndone, openForPlacements } from '../applications/for-placements';
import { closeSettledRenewals, openRenewals } from '../applications/due-renewals';
import type { HomeRows } from '../own-rows';
import { Template } from '../requirements/entities';
import { tellOfDates } from './expiry-notices';

/** So many at a turn, between which the service's other events have theirs. */
const HOMES_AT_ONCE = 100;

const tallies = () =>
  perhaps(rowsOf<{ id: string; day: string }>({ name: 'provider_records.tallies' }));

function isDue(home: HomeRows, tally: ReturnType<typeof tallies>) {
  const template = rowsOf(Template);
  const marks = rowsOf<{ id: string }>({ name: 'provider_records.stale_tallies' });
  const hasTemplate = exists(
    select()
      .from(template)
      .where(and(template.active, is(template.state, home.state))),
  );
  return or(
    and(hasTemplate, or(isNull(tally.id), compare(tally.day, '<', home.today))),
    exists(select().from(marks).where(is(marks.id, home.id))),
  );
}

/** One statement, so a mark goes only if the change that made it is in the new counts. */
const KEEP_TALLIES = `
  WITH fresh AS (DELETE FROM provider_records.stale_tallies WHERE id = ANY($1) OR NOT EXISTS (SELECT FROM provider_records.providers p WHERE p.id = stale_tallies.id)),
  idle AS (
    DELETE FROM provider_records.tallies t USING provider_records.providers p
    WHERE t.id = ANY($1) AND p.id = t.id AND p.state NOT IN (SELECT state FROM provider_records.templates WHERE active))
  INSERT INTO provider_records.tallies
  SELECT home.id, home.today, tally.*, tally IS NOT DISTINCT FROM tomorrow FROM provider_records.published_homes home,
    provider_records.tally_of(home.id, home.today) tally, provider_records.tally_of(home.id, home.today + 1) tomorrow
  WHERE home.id = ANY($1) AND home.state IN (SELECT state FROM provider_records.templates WHERE active)
  ON CONFLICT (id) DO UPDATE SET (day, items, missing, lapsed, failed, expiring, first_expiry, unmet, unmet_by_family, lasts) =
    (excluded.day, excluded.items, excluded.missing, excluded.lapsed, excluded.failed, excluded.expiring, excluded.first_expiry, excluded.unmet,
    excluded.unmet_by_family, excluded.lasts)`;

/**
 * A notice goes for a day that has come since the home was last looked over. So days that were missed are made up
 * for, and what was already past when it was imported, or when its template was turned on, tells nobody.
 */
async function review(tx: Db, only?: { id: string; placed?: boolean }) {
  await lockFor(tx, 'reviewing checklists');
  const [home, tally] = [rowsOf(publishedHomes), tallies()];
  const which = only ? is(home.id, only.id) : isDue(home, tally);
  const homes = await readAll(
    tx,
    select({ ...pick(home, 'id', 'today'), last: tally.day })
      .from(home)
      .leftJoin(tally, joinedOn(is(tally.id, home.id)))
      .where(which)
      .limit(sql.lit(HOMES_AT_ONCE)),
  );
  if (homes.length === 0) return 0;
  const ids = homes.map(({ id }) => id);
  const isNews = (id: string, day: string) =>
    homes.some((one) => one.id === id && one.last && one.last < day && day <= one.today);

  await closeSettledRenewals(tx, ids);
  await openRenewals(tx, ids, isNews);
  await closeForUndone(tx, ids);
  await openForPlacements(tx, ids, only?.placed ?? false);
  const waking = homes.filter(({ last, today }) => last && last < today);
  if (waking.length > 0)
    await tellOfDates(
      tx,
      waking.map(({ id }) => id),
      isNews,
    );
  await tx.query(KEEP_TALLIES, [ids]);
  return homes.length;
}

export async function reviewHomes(tx: Db, { providerId: id }: DataOf<typeof reviewDue>) {
  const reviewed = await review(tx, id ? { id } : undefined);
  if (reviewed === HOMES_AT_ONCE) await raise(tx, reviewDue, {});
  return reviewed;
}

export async function reviewPlacement(tx: Db, { placementId }: { placementId: string }) {
  const id = await readValue(tx, lookUp(publishedPlacements, 'providerId', placementId));
  if (id) await review(tx, { id, placed: true });
}

export const reviewChore: Chore = {
  name: 'checklists',
  everyHours: 0.05,
  run: ({ db }) => db.transaction((tx) => reviewHomes(tx, {})),
};
