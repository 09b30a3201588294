import { standingLicenseStatuses } from '@hearth/contracts';
import { sqlList } from '@hearth/server';

/**
 * A lateral subquery for the license of the published home that the query calls `home`: the standing
 * one that runs longest. So entering a renewal is what settles a license that is about to end.
 */
export const CURRENT_LICENSE = `LATERAL (
  SELECT id, number, end_date FROM provider_records.licenses
  WHERE provider_id = home.id AND status IN (${sqlList(standingLicenseStatuses)})
  ORDER BY status = 'Expired', end_date DESC NULLS FIRST LIMIT 1
) license`;
