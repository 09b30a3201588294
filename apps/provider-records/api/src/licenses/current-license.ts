/** The license of the published home that the query calls `home`, if one has begun. */
export const CURRENT_LICENSE = 'provider_records.license_of(home.id, home.today) license';

/** A condition on that license: the home means to go on. One that was closed needs no renewal and no training. */
export const NOT_CLOSED = `home.active AND license.status <> 'Closed'`;

/** The columns `license` and `comingLicense` of the same home. */
export const LICENSING = `
  (SELECT json_build_object('number', number, 'endDate', end_date, 'standing', standing) FROM ${CURRENT_LICENSE}) AS license,
  (SELECT json_build_object('number', number, 'beginDate', begin_date, 'pending', status = 'Pending')
   FROM provider_records.licenses
   WHERE provider_id = home.id AND coalesce(end_date >= home.today, true)
     AND (status = 'Pending' OR (status IN ('Active', 'Provisional') AND begin_date > home.today))
   ORDER BY status = 'Pending', begin_date, id LIMIT 1) AS "comingLicense"`;
