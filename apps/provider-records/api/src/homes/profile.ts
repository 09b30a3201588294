import { timeZones } from '@hearth/contracts';
import { addresses, publishedHomes, type Profile } from '@hearth/provider-records-contract';
import {
  and,
  coalesce,
  compare,
  is,
  isSet,
  jsonOf,
  onlyIf,
  pick,
  prepared,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql, type Expression } from 'kysely';
import { licensingOf } from '../licenses/current-license';
import { ownRows, type HomeRows } from '../own-rows';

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

const profiles = prepared((id: Expression<string>) => {
  const home = rowsOf(publishedHomes);
  return select({
    ...pick(home, 'id', 'number', 'name', 'today'),
    serviceAddress: addressInForce(home, 'Service'),
    billingAddress: addressInForce(home, 'Billing'),
    ...licensingOf(home),
    worker: onlyIf(
      isSet(home.workerName),
      jsonOf({
        name: home.workerName.$notNull(),
        email: home.workerEmail,
        phone: home.workerPhone,
      }),
    ),
  })
    .from(home)
    .where(is(home.id, id));
});

export const readProfile = async (db: Db, providerId: string): Promise<Profile> =>
  found((await profiles(db, providerId))[0]);
