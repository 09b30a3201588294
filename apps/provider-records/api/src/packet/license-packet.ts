import {
  addDays,
  daysPhrase,
  WITHHELD,
  type PacketEntry,
  type PacketGap,
  type PacketPeriod,
} from '@hearth/contracts';
import {
  homePaths,
  licenseExceptions,
  licenses,
  publishedHomes,
  READ_CHECKS,
} from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  is,
  isSet,
  joinedOn,
  lateral,
  pick,
  readAll,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { packetPart } from '@hearth/server/packet';
import { beyondOwner, columnsIn } from '@hearth/server/sections';
import { sql } from 'kysely';
import { ApplicationStep, StoredApplication } from '../applications/entities';
import { isLicenseFileReadable } from '../checklist/sight';
import { licensedDays, openedOn } from '../licenses/history';
import { ownRows } from '../own-rows';
import { tableOf } from '../tables';
import { uncovered } from './uncovered';

export function readLicenses(db: Db, providerId: string) {
  const license = ownRows(licenses);
  return readAll(
    db,
    select(pick(license, 'id', 'number', 'status', 'beginDate', 'endDate'))
      .from(license)
      .where(and(is(license.providerId, providerId), compare(license.status, '<>', 'Pending')))
      .orderBy(sql`${license.beginDate} NULLS FIRST`)
      .orderBy(license.id),
  );
}

/** The period, as far as the home was open. One that has never opened is judged on today alone. */
export async function whileOpen(db: Db, visit: HomeVisit, { from, to }: PacketPeriod) {
  const home = rowsOf(publishedHomes);
  const { opened, endDate } = await readOne(
    db,
    select({
      endDate: home.endDate,
      opened: coalesce(openedOn(home, visit.reach), home.today).$castTo<string>(),
    })
      .from(home)
      .where(is(home.id, visit.home.id)),
  );
  return {
    from: opened > from ? opened : from,
    to: endDate && endDate <= to ? addDays(endDate, -1) : to,
  };
}

async function licenseGaps(db: Db, visit: HomeVisit, period: PacketPeriod): Promise<PacketGap[]> {
  const open = await whileOpen(db, visit, period);
  if (open.from > open.to) return [{ title: { text: 'The home was not open in this period' } }];
  const home = rowsOf(publishedHomes);
  const license = licensedDays(home);
  const run = lateral(select({ days: sql`unnest(${license.days})` }).from());
  const covers = await readAll(
    db,
    select({
      from: sql<string | null>`lower(${run.days})`,
      to: sql<string | null>`upper(${run.days}) - 1`,
    })
      .from(home, license, run)
      .where(is(home.id, visit.home.id)),
  );
  return uncovered(open, covers).map((days) => ({
    title: { text: 'No license in force' },
    detail: daysPhrase({ beginDate: days.from, endDate: days.to }),
    link: licenses.path,
  }));
}

function readApprovals(db: Db, visit: HomeVisit) {
  const { home } = visit;
  const [application, step] = [rowsOf(StoredApplication), rowsOf(ApplicationStep)];
  return readAll(
    db,
    select({
      ...pick(step, 'id', 'applicationId'),
      licenseId: application.licenseId,
      readable: isLicenseFileReadable(visit, step.at),
      date: sql<string>`(${step.at} AT TIME ZONE ${home.timeZone})::date`,
    })
      .from(application)
      .innerJoin(step, joinedOn(is(step.applicationId, application.id)))
      .where(and(is(application.providerId, home.id), isSet(step.pdfId)))
      .orderBy(step.at),
  );
}

function readExceptions(db: Db, { home, reach }: HomeVisit, { from, to }: PacketPeriod) {
  const row = ownRows(licenseExceptions);
  return readAll(
    db,
    select(pick(row, 'date', 'reason'))
      .from(row)
      .where(
        and(
          is(row.providerId, home.id),
          compare(row.date, '>=', from),
          compare(row.date, '<=', to),
          ...beyondOwner(tableOf(licenseExceptions), reach, columnsIn(row)),
        ),
      )
      .orderBy(row.date),
  );
}

export const licensePacket = packetPart({
  name: 'license',
  permission: READ_CHECKS,
  async read(db, visit, period) {
    const { from, to } = period;
    const home = visit.home.id;
    const all = await readLicenses(db, home);
    const held = all.filter((one) => (one.beginDate ?? to) <= to && (one.endDate ?? from) >= from);
    const approvals = (await readApprovals(db, visit)).filter(
      ({ licenseId, date }) =>
        held.some(({ id }) => id === licenseId) || (from <= date && date <= to),
    );
    const exceptions = await readExceptions(db, visit, period);
    return {
      entries: [
        ...held.map(({ number, status, beginDate, endDate }): PacketEntry => ({
          date: beginDate,
          title: { text: 'License {{number}}', values: { number } },
          detail: {
            text: endDate ? '{{status, term}}, through {{endDate, day}}' : '{{status, term}}',
            values: { status, endDate: endDate ?? '' },
          },
          link: licenses.path,
          files: [],
        })),
        ...approvals.map(({ id, applicationId, date, readable }) => ({
          date,
          title: { text: 'The license file as it was approved' },
          ...(!readable && { detail: { text: WITHHELD } }),
          link: homePaths.checklist,
          files: readable
            ? [
                {
                  path: `/api/provider-records/providers/${home}/applications/${applicationId}/steps/${id}/file`,
                },
              ]
            : [],
        })),
        ...exceptions.map(({ date, reason }) => ({
          date,
          title: { text: 'License exception: {{reason}}', values: { reason } },
          link: licenseExceptions.path,
          files: [],
        })),
      ],
      missing: await licenseGaps(db, visit, period),
    };
  },
});
