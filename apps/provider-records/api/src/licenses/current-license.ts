import { licenses, publishedHomes, type Profile } from '@hearth/provider-records-contract';
import {
  and,
  coalesce,
  compare,
  hasRows,
  is,
  isAmong,
  jsonOf,
  or,
  pick,
  rowsGivenBy,
  rowsOf,
  scalar,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { ownRows, type HomeRows } from '../own-rows';

type Standing = NonNullable<Profile['license']>['standing'];

interface License {
  id: string;
  number: string;
  status: string;
  standing: Standing;
  capacity: number | null;
  beginDate: string | null;
  endDate: string | null;
}

/** A home's license, if one has begun: one row or none. */
export const licenseOf = ({ id, today }: HomeRows) =>
  rowsGivenBy(sql<License>`provider_records.license_of(${id}, ${today})`);

/** The home means to go on. A license that was closed needs no renewal and no training. */
export const isNotClosed = (home: HomeRows, { status }: Table<License>) =>
  and(home.active, compare(status, '<>', 'Closed'));

export function isOrWasLicensed(db: Db, providerId: string) {
  const home = rowsOf(publishedHomes);
  return hasRows(db, select().from(home, licenseOf(home)).where(is(home.id, providerId)));
}

export function isLicensed(db: Db, providerId: string) {
  const home = rowsOf(publishedHomes);
  const license = licenseOf(home);
  return hasRows(
    db,
    select()
      .from(home, license)
      .where(and(is(home.id, providerId), is(license.standing, 'licensed'))),
  );
}

export function capacityOf(home: HomeRows) {
  const [license, row] = [licenseOf(home), ownRows(licenses)];
  return scalar(
    select(pick(row, 'capacity'))
      .from(license, row)
      .where(and(is(row.id, license.id), is(license.standing, 'licensed'))),
  );
}

/** The columns `license` and `comingLicense`. */
export function licensingOf(home: HomeRows) {
  const [license, next] = [licenseOf(home), ownRows(licenses)];
  const pending = is(next.status, 'Pending');
  const coming = select({ license: jsonOf({ ...pick(next, 'number', 'beginDate'), pending }) })
    .from(next)
    .where(
      and(
        is(next.providerId, home.id),
        coalesce(compare(next.endDate, '>=', home.today), true),
        or(
          pending,
          and(
            isAmong(next.status, ['Active', 'Provisional']),
            compare(next.beginDate, '>', home.today),
          ),
        ),
      ),
    )
    .orderBy(pending)
    .orderBy(next.beginDate)
    .orderBy(next.id)
    .limit(1);
  return {
    license: scalar(
      select({ license: jsonOf(pick(license, 'number', 'endDate', 'standing')) }).from(license),
    ),
    comingLicense: scalar(coming),
  };
}
