import type { Profile } from '@hearth/provider-records-contract';
import type { Db } from '@hearth/server/database';
import { LICENSING } from '../licenses/current-license';

const addressInForce = (type: 'Service' | 'Billing') => `(
  SELECT to_json(address) FROM provider_records.addresses address
  WHERE provider_id = home.id AND type = '${type}'
    AND coalesce(begin_date <= home.today, true) AND coalesce(end_date > home.today, true)
  ORDER BY coalesce(begin_date, (added_at AT TIME ZONE 'America/Chicago')::date) DESC NULLS LAST, added_at DESC NULLS LAST, id LIMIT 1
)`;

export async function readProfile(db: Db, providerId: string): Promise<Profile> {
  const [profile] = await db.query<[Profile]>(
    `SELECT home.id, home.number, home.name, home.today,
       ${addressInForce('Service')} AS "serviceAddress",
       ${addressInForce('Billing')} AS "billingAddress",
       ${LICENSING},
       CASE WHEN worker_name IS NOT NULL
         THEN json_build_object('name', worker_name, 'email', worker_email, 'phone', worker_phone)
       END AS worker
     FROM provider_records.published_homes home
     WHERE home.id = $1`,
    [providerId],
  );
  return profile;
}
