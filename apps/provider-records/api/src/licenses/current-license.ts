import { standingLicenseStatuses } from '@hearth/contracts';
import { sqlList } from '@hearth/server';

/**
 * Each home's license: the standing one that runs longest. So entering a renewal is what settles a
 * license that is about to end. An index holds them in this order.
 */
export const CURRENT_LICENSES = `(
  SELECT DISTINCT ON (provider_id) provider_id, id, number, end_date FROM provider_records.licenses
  WHERE status IN (${sqlList(standingLicenseStatuses)})
  ORDER BY provider_id, status = 'Expired', end_date DESC NULLS FIRST
) license`;

/** A lateral subquery for the license of the published home that the query calls `home`. */
export const CURRENT_LICENSE = `LATERAL (SELECT * FROM ${CURRENT_LICENSES} WHERE provider_id = home.id LIMIT 1) license`;
