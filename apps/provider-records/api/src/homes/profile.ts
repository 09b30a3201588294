import { publishedStays } from '@hearth/children-contract';
import { isAgency, timeZones } from '@hearth/contracts';
import { publishedCovers, publishedSeals, publishedStaff } from '@hearth/gateway-contract';
import { addresses, publishedHomes, type Profile } from '@hearth/provider-records-contract';
import { reachesCase, type HomeVisit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  hasRows,
  is,
  isAnyOf,
  isSet,
  jsonOf,
  lookUp,
  onlyIf,
  pick,
  prepared,
  rowsOf,
  scalar,
  select,
  type Condition,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql, type Expression } from 'kysely';
import { licensingOf } from '../licenses/current-license';
import { ownRows, type HomeRows } from '../own-rows';
import { loginOf, phoneOf } from '../workers/staff-workers';

function addressInForce(home: HomeRows, type: 'Service' | 'Billing') {
  const address = ownRows(addresses);
  const inForce = and(
    coalesce(compare(address.beginDate, '<=', home.today), true),
    coalesce(compare(address.endDate, '>', home.today), true),
  );
  const since = coalesce(
    address.beginDate,
    sql`(${address.addedAt} AT TIME ZONE ${timeZones[0]})::date`,
  );
  return scalar(
    select({ address: jsonOf(pick(address, 'street', 'city', 'state', 'zip')) })
      .from(address)
      .where(and(is(address.providerId, home.id), is(address.type, type), inForce))
      .orderBy(sql`${since} DESC NULLS LAST, ${address.addedAt} DESC NULLS LAST, ${address.id}`)
      .limit(1),
  );
}

function workerOf({ workerUserId, workerName, workerEmail, workerPhone }: HomeRows) {
  const away = rowsOf(publishedCovers);
  const ofCover = <Value>(value: Expression<Value>, which?: Condition) =>
    scalar(
      select({ value })
        .from(away)
        .where(and(is(away.userId, workerUserId), which))
        .limit(1),
    );
  const cover = jsonOf({
    id: away.coverId,
    name: lookUp(publishedStaff, 'name', away.coverId).$notNull(),
    phone: phoneOf(away.coverId),
  });
  return jsonOf({
    name: workerName.$notNull(),
    email: workerEmail,
    phone: workerPhone,
    login: loginOf(workerUserId),
    awayUntil: ofCover(away.lastDay),
    cover: ofCover(cover, away.standsIn),
  });
}

const profiles = prepared((id: Expression<string>) => {
  const [home, seal] = [rowsOf(publishedHomes), rowsOf(publishedSeals)];
  return select({
    ...pick(home, 'id', 'number', 'name', 'today'),
    serviceAddress: addressInForce(home, 'Service'),
    billingAddress: addressInForce(home, 'Billing'),
    ...licensingOf(home),
    worker: onlyIf(isSet(home.workerName), workerOf(home)),
    sealedTo: scalar(select(pick(seal, 'staffIds')).from(seal).where(is(seal.providerId, home.id))),
    workerId: home.workerUserId,
  })
    .from(home)
    .where(is(home.id, id));
});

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

export async function readProfile(db: Db, { caller, reach, home }: HomeVisit): Promise<Profile> {
  const { sealedTo, workerId, ...read } = found((await profiles(db, home.id))[0]);
  const inCaseload = reachesCase(reach, home.id);
  const profile = {
    ...read,
    inCaseload,
    someInReach: inCaseload || (await hasHad(db, home.id, reach.children)),
  };
  if (isAgency(caller)) return { ...profile, sealed: sealedTo !== null };
  // A family is sent to nobody who cannot help it.
  const { worker } = read;
  const helps =
    (worker?.login !== 'locked' || worker.cover) &&
    (sealedTo?.includes(worker?.cover?.id ?? workerId ?? '') ?? true);
  return { ...profile, sealed: false, worker: helps ? worker : null };
}
