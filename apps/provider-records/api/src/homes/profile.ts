import { MATCH_HOMES, publishedStays } from '@hearth/children-contract';
import { can, isAgency, READ_CHILDREN } from '@hearth/contracts';
import {
  addresses,
  checkWarnings,
  publishedChecks,
  publishedHomes,
  READ_CHECKS,
  type Profile,
} from '@hearth/provider-records-contract';
import { reachesCase, type HomeVisit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  hasRows,
  is,
  not,
  or,
  isAnyOf,
  jsonOf,
  pick,
  prepared,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql, type Expression } from 'kysely';
import { capacityOf, licensingOf } from '../licenses/current-license';
import { ownRows, type HomeRows } from '../own-rows';
import { staffingOf, whoAnswers } from './profile-worker';

function addressInForce(home: HomeRows, type: 'Service' | 'Billing') {
  const address = ownRows(addresses);
  const inForce = and(
    coalesce(compare(address.beginDate, '<=', home.today), true),
    coalesce(compare(address.endDate, '>', home.today), true),
  );
  const since = coalesce(
    address.beginDate,
    sql`(${address.addedAt} AT TIME ZONE ${home.timeZone})::date`,
  );
  return scalar(
    select({ address: jsonOf(pick(address, 'street', 'city', 'state', 'zip')) })
      .from(address)
      .where(and(is(address.providerId, home.id), is(address.type, type), inForce))
      .orderBy(sql`${since} DESC NULLS LAST, ${address.addedAt} DESC NULLS LAST, ${address.id}`)
      .limit(1),
  );
}

const profiles = prepared((id: Expression<string>) => {
  const home = rowsOf(publishedHomes);
  return select({
    ...pick(home, 'id', 'number', 'name', 'type', 'state', 'county', 'today', 'timeZone'),
    capacity: capacityOf(home),
    serviceAddress: addressInForce(home, 'Service'),
    billingAddress: addressInForce(home, 'Billing'),
    ...licensingOf(home),
    staffing: staffingOf(home),
  })
    .from(home)
    .where(is(home.id, id));
});

const checkCounts = prepared((id: Expression<string>) => {
  const checks = rowsOf(publishedChecks);
  return select(
    pick(checks, 'items', 'missing', 'lapsed', 'failed', 'denied', 'expiring', 'firstExpiry'),
  )
    .from(checks)
    .where(is(checks.providerId, id));
});

/** A placement holds its bed from when it is entered, and a respite only on its days. */
const inBeds = prepared((id: Expression<string>, today: Expression<string>) => {
  const stay = rowsOf(publishedStays);
  const holds = or(is(stay.kind, 'Primary'), compare(stay.beginDate, '<=', today));
  return select(pick(stay, 'childId'))
    .from(stay)
    .distinct()
    .where(and(is(stay.providerId, id), not(stay.ended), holds));
});

/** Whoever places children is told of a sealed child's bed, as in matching. */
async function bedsTaken(db: Db, { caller, home, reach }: HomeVisit) {
  if (!isAgency(caller) || !can(caller, READ_CHILDREN)) return null;
  const unknown = can(caller, MATCH_HOMES) ? [] : reach.sealed.children;
  const children = await inBeds(db, home.id, home.today);
  return children.filter(({ childId }) => !unknown.includes(childId)).length;
}

function hasHad(db: Db, providerId: string, childIds: string[]) {
  const stay = rowsOf(publishedStays);
  return (
    childIds.length > 0 &&
    hasRows(
      db,
      select()
        .from(stay)
        .where(and(is(stay.providerId, providerId), isAnyOf(stay.childId, childIds))),
    )
  );
}

export async function readProfile(db: Db, visit: HomeVisit): Promise<Profile> {
  const { reach, home } = visit;
  const { staffing, ...read } = found((await profiles(db, home.id))[0]);
  const inCaseload = reachesCase(reach, home.id);
  const [counts] = can(visit.caller, READ_CHECKS) ? await checkCounts(db, home.id) : [];
  return {
    ...read,
    checkWarnings: counts ? checkWarnings(counts, read.license?.standing === 'licensed') : [],
    firstCheckExpiry: counts?.expiring && !counts.lapsed ? counts.firstExpiry : null,
    bedsTaken: await bedsTaken(db, visit),
    ...whoAnswers(visit, staffing),
    inCaseload,
    someInReach: inCaseload || (await hasHad(db, home.id, reach.children)),
  };
}
