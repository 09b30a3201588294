import { isAgency, timeZones } from '@hearth/contracts';
import { publishedCovers, publishedSeals, publishedStaff } from '@hearth/gateway-contract';
import { addresses, publishedHomes, type Profile } from '@hearth/provider-records-contract';
import { reachesCase, type HomeVisit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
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
    sealed: exists(select().from(seal).where(is(seal.providerId, home.id))),
  })
    .from(home)
    .where(is(home.id, id));
});

export async function readProfile(db: Db, { caller, reach, home }: HomeVisit): Promise<Profile> {
  const profile = {
    ...found((await profiles(db, home.id))[0]),
    inCaseload: reachesCase(reach, home.id),
  };
  if (isAgency(caller)) return profile;
  const { worker } = profile;
  return {
    ...profile,
    sealed: false,
    worker: worker?.login === 'locked' && !worker.cover ? null : worker,
  };
}
