import { addDays } from '@hearth/contracts';
import { licenses, RENEWAL_DAYS, underWay } from '@hearth/provider-records-contract';
import { hearth } from '@hearth/server/access';
import {
  and,
  compare,
  derived,
  exists,
  is,
  isAmong,
  isAnyOf,
  isNull,
  isSet,
  not,
  or,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { templatesOf } from '../checklist/items';
import { lockChecklist } from '../checklist/submit';
import { tellFamily, tellStaff } from '../checklist/telling';
import { endingLicenses } from '../licenses/license-todos';
import { ownRows } from '../own-rows';
import { closedByItself, hasApplication, ifNoneIsOpen } from './by-itself';
import { StoredApplication } from './entities';
import { applicationUnderWay } from './read-applications';
import { addStep, openApplication } from './steps';

/** Whether the day on which something fell due is news, and not history that an import or a new template has brought. */
export type IsNews = (homeId: string, day: string) => boolean;

/** A renewal that someone has closed stays closed. */
export function dueRenewals(tx: Db, homeIds: string[]) {
  const license = derived(endingLicenses());
  const { providerId, date } = license;
  return readAll(
    tx,
    select(pick(license, 'providerId', 'date'))
      .from(license)
      .where(
        and(
          isAnyOf(providerId, homeIds),
          exists(select().from(templatesOf(providerId))),
          not(
            hasApplication(providerId, (one) =>
              and(
                is(one.purpose, 'renewal'),
                sql<boolean>`${one.dueDate} IS NOT DISTINCT FROM ${date}`,
                not(closedByItself(one)),
              ),
            ),
          ),
        ),
      ),
  );
}

export async function openRenewals(tx: Db, homeIds: string[], isNews: IsNews) {
  for (const { providerId: id, date: end } of await dueRenewals(tx, homeIds))
    await ifNoneIsOpen(tx, id, async (home) => {
      await openApplication(tx, hearth, home, 'renewal');
      if (!end || !isNews(id, addDays(end, -RENEWAL_DAYS))) return;
      const text = { text: 'The license ends {{date, day}}.', values: { date: end } };
      const news = { text, bulk: true };
      await tellFamily(tx, hearth, id, {
        ...news,
        title: { text: 'It is time to renew your license' },
      });
      await tellStaff(tx, hearth, 'worker', home, {
        ...news,
        title: { text: 'A renewal has opened' },
      });
    });
}

/** The state may issue the new license itself, and an end date may have been mistyped. */
export async function closeSettledRenewals(tx: Db, homeIds: string[]) {
  const [application, license, ending] = [
    rowsOf(StoredApplication),
    ownRows(licenses),
    derived(endingLicenses()),
  ];
  const outlasted = select()
    .from(license)
    .where(
      and(
        is(license.providerId, application.providerId),
        isAmong(license.status, ['Active', 'Provisional']),
        or(isNull(license.endDate), compare(license.endDate, '>', application.dueDate)),
      ),
    );
  // As when the import that brought it has been undone.
  const unlicensed = not(
    exists(select().from(license).where(is(license.providerId, application.providerId))),
  );
  const settled = await readAll(
    tx,
    select({ ...pick(application, 'id', 'providerId'), unlicensed })
      .from(application)
      .where(
        and(
          isAnyOf(application.providerId, homeIds),
          isAmong(application.status, underWay),
          is(application.purpose, 'renewal'),
          isSet(application.dueDate),
          or(exists(outlasted), unlicensed),
          not(exists(select().from(ending).where(is(ending.providerId, application.providerId)))),
        ),
      ),
  );
  for (const { id, providerId, unlicensed: gone } of settled) {
    await lockChecklist(tx, providerId);
    const open = await applicationUnderWay(tx, providerId);
    if (open?.id === id)
      await addStep(tx, hearth, open, {
        status: 'closed',
        reason: gone ? 'No license is on record.' : 'A later license is on record.',
      });
  }
}
