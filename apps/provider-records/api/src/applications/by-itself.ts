// The applications that nobody has to open, or to close.
import { publishedStays } from '@hearth/children-contract';
import { addDays } from '@hearth/contracts';
import {
  checks,
  licenses,
  publishedHomes,
  RENEWAL_DAYS,
  underWay,
} from '@hearth/provider-records-contract';
import { findHome, hasStayedSince, hearth, type Home } from '@hearth/server/access';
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
  lateral,
  not,
  or,
  pick,
  readAll,
  rowsOf,
  select,
  startOfDay,
  type Condition,
  type Db,
  type Table,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sectionRowsOf } from '@hearth/server/sections';
import { sql } from 'kysely';
import { StoredSubmission } from '../checklist/entities';
import { templatesOf } from '../checklist/items';
import { lockChecklist } from '../checklist/submit';
import { tellFamily, tellStaff } from '../checklist/telling';
import { endingLicenses } from '../licenses/license-todos';
import { licenseOf } from '../licenses/current-license';

import { ownRows } from '../own-rows';
import { ApplicationStep, StoredApplication } from './entities';
import { applicationUnderWay } from './read-applications';
import { addStep, openApplication } from './steps';

/** Whether the day on which something fell due is news, and not history that an import or a new template has brought. */
export type IsNews = (homeId: string, day: string) => boolean;

function hasApplication(
  homeId: Table<{ id: string }>['id'],
  also: (application: Table<StoredApplication>) => Condition,
) {
  const application = rowsOf(StoredApplication);
  return exists(
    select()
      .from(application)
      .where(
        and(
          is(application.providerId, homeId),
          or(isAmong(application.status, underWay), also(application)),
        ),
      ),
  );
}

function closedByItself({ id, version, status }: Table<StoredApplication>) {
  const step = rowsOf(ApplicationStep);
  const last = and(is(step.applicationId, id), is(step.number, version), isNull(step.actorId));
  return and(is(status, 'closed'), exists(select().from(step).where(last)));
}

async function ifNoneIsOpen(tx: Db, id: string, open: (home: Home) => Promise<void>) {
  await lockChecklist(tx, id);
  if (!(await applicationUnderWay(tx, id))) await open(found(await findHome(tx, id)));
}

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

/** A child lives in a home that has no license, as after an emergency kinship placement. */
export function duePlacements(tx: Db, homeIds: string[]) {
  const [home, stay] = [rowsOf(publishedHomes), rowsOf(publishedStays)];
  const [license, template] = [licenseOf(home), templatesOf(home.id)];
  const placed = lateral(
    select({ since: sql<string | null>`max(${stay.beginDate})` })
      .from(stay)
      .where(and(is(stay.providerId, home.id), stay.current, is(stay.kind, 'Primary'))),
  );
  return readAll(
    tx,
    select({ id: home.id, purpose: template.purpose })
      .from(home, placed, template)
      .where(
        and(
          isAnyOf(home.id, homeIds),
          home.active,
          isSet(placed.since),
          compare(template.purpose, '<>', 'renewal'),
          not(
            exists(
              select()
                .from(license)
                .where(compare(license.status, '<>', 'Closed')),
            ),
          ),
          not(
            hasApplication(home.id, (one) =>
              or(
                is(one.status, 'approved'),
                and(
                  not(closedByItself(one)),
                  compare(
                    one.movedAt,
                    '>=',
                    startOfDay(sql<string>`least(${placed.since}, ${home.today})`, home.timeZone),
                  ),
                ),
              ),
            ),
          ),
        ),
      ),
  );
}

export async function openForPlacements(tx: Db, homeIds: string[], tells: boolean) {
  for (const { id, purpose } of await duePlacements(tx, homeIds))
    await ifNoneIsOpen(tx, id, async (opened) => {
      await openApplication(tx, hearth, opened, purpose);
      if (!tells) return;
      await tellFamily(tx, hearth, id, { title: { text: 'Your license list is ready' } });
      await tellStaff(tx, hearth, 'worker', opened, {
        title: { text: 'A home with no license has a child, and its list is open' },
      });
    });
}

/** The placement that opened it was undone or canceled, and nobody has done anything for it. */
export async function closeForUndone(tx: Db, homeIds: string[]) {
  const [application, step, stay] = [
    rowsOf(StoredApplication),
    rowsOf(ApplicationStep),
    rowsOf(publishedStays),
  ];
  const [sent, check] = [
    rowsOf(StoredSubmission),
    sectionRowsOf<{ applicationId: string | null }>('provider-records')(checks),
  ];
  const { id, providerId, openedAt } = application;
  const moved = select()
    .from(step)
    .where(and(is(step.applicationId, id), isSet(step.actorId)));
  const placed = select()
    .from(stay)
    .where(
      and(
        is(stay.providerId, providerId),
        is(stay.kind, 'Primary'),
        hasStayedSince(stay, openedAt),
      ),
    );
  const untouched = (homes: string[]) =>
    readAll(
      tx,
      select(pick(application, 'providerId'))
        .from(application)
        .where(
          and(
            isAnyOf(providerId, homes),
            is(application.status, 'open'),
            compare(application.purpose, '<>', 'renewal'),
            not(exists(moved)),
            not(exists(placed)),
            not(
              exists(
                select()
                  .from(sent)
                  .where(and(is(sent.providerId, providerId), is(sent.applicationId, id))),
              ),
            ),
            not(exists(select().from(check).where(is(check.applicationId, id)))),
          ),
        ),
    );
  for (const home of await untouched(homeIds)) {
    await lockChecklist(tx, home.providerId);
    const open = await applicationUnderWay(tx, home.providerId);
    if (open && (await untouched([home.providerId])).length > 0)
      await addStep(tx, hearth, open, {
        status: 'closed',
        reason: 'The placement that opened it was undone.',
      });
  }
}
