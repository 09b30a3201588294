import { publishedStays } from '@hearth/children-contract';
import { checks, publishedHomes } from '@hearth/provider-records-contract';
import { hasStayedSince, hearth } from '@hearth/server/access';
import {
  and,
  compare,
  exists,
  is,
  isAnyOf,
  isSet,
  joinedOn,
  lateral,
  not,
  or,
  readAll,
  rowsOf,
  select,
  startOfDay,
  type Db,
} from '@hearth/server/database';
import { sectionRowsOf } from '@hearth/server/sections';
import { sql } from 'kysely';
import { StoredSubmission } from '../checklist/entities';
import { templatesOf } from '../checklist/items';
import { lockChecklist } from '../checklist/submit';
import { tellFamily, tellStaff } from '../checklist/telling';
import { licenseOf } from '../licenses/current-license';
import { closedByItself, hasApplication, ifNoneIsOpen } from './by-itself';
import { ApplicationStep, StoredApplication } from './entities';
import { applicationUnderWay } from './read-applications';
import { addStep, openApplication } from './steps';

function hasLicense(home: Parameters<typeof licenseOf>[0]) {
  const license = licenseOf(home);
  return exists(
    select()
      .from(license)
      .where(compare(license.status, '<>', 'Closed')),
  );
}

/** A child lives in a home that has no license, as after an emergency kinship placement. */
export function duePlacements(tx: Db, homeIds: string[]) {
  const [home, stay] = [rowsOf(publishedHomes), rowsOf(publishedStays)];
  const template = templatesOf(home.id);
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
          not(hasLicense(home)),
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

/** The placement that opened it was undone or canceled, or the home's license is back, and nobody has done anything for it. */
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
  const home = rowsOf(publishedHomes);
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
      select({ providerId, licensed: hasLicense(home) })
        .from(application)
        .innerJoin(home, joinedOn(is(home.id, providerId)))
        .where(
          and(
            isAnyOf(providerId, homes),
            is(application.status, 'open'),
            compare(application.purpose, '<>', 'renewal'),
            not(exists(moved)),
            or(not(exists(placed)), hasLicense(home)),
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
  for (const one of await untouched(homeIds)) {
    await lockChecklist(tx, one.providerId);
    const open = await applicationUnderWay(tx, one.providerId);
    if (open && (await untouched([one.providerId])).length > 0)
      await addStep(tx, hearth, open, {
        status: 'closed',
        reason: one.licensed
          ? 'The home has a license.'
          : 'The placement that opened it was undone.',
      });
  }
}
