import { addDays, type PacketEntry, type PacketPeriod } from '@hearth/contracts';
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
  compare,
  is,
  isSet,
  joinedOn,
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
import { ownRows } from '../own-rows';
import { tableOf } from '../tables';
import { daysPhrase, uncovered } from './uncovered';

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
type License = Awaited<ReturnType<typeof readLicenses>>[number];

/** The period, as far as the home was open. */
export async function whileOpen(db: Db, providerId: string, { from, to }: PacketPeriod) {
  const home = rowsOf(publishedHomes);
  const { endDate } = await readOne(
    db,
    select(pick(home, 'endDate')).from(home).where(is(home.id, providerId)),
  );
  return { from, to: endDate && endDate <= to ? addDays(endDate, -1) : to };
}

/** One that is over counts for its days, if it has a last one. A suspension holds until another license begins. */
function unlicensedDays(all: License[], period: PacketPeriod) {
  const granted = all.filter(
    ({ status, endDate }) =>
      status === 'Active' || status === 'Provisional' || (status !== 'Suspended' && endDate),
  );
  const suspensions = all
    .filter(({ status }) => status === 'Suspended')
    .map(({ beginDate, endDate }) => {
      const next = granted.find((one) => beginDate && (one.beginDate ?? '') > beginDate)?.beginDate;
      const lifted = next && (!endDate || next <= endDate);
      return { from: beginDate, to: lifted ? addDays(next, -1) : endDate };
    });
  const covers = granted.flatMap(({ beginDate, endDate }) =>
    uncovered({ from: beginDate ?? period.from, to: endDate ?? period.to }, suspensions),
  );
  return uncovered(period, covers);
}

function readApprovals(db: Db, { home }: HomeVisit) {
  const [application, step] = [rowsOf(StoredApplication), rowsOf(ApplicationStep)];
  return readAll(
    db,
    select({
      ...pick(step, 'id', 'applicationId'),
      licenseId: application.licenseId,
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
        ...approvals.map(({ id, applicationId, date }) => ({
          date,
          title: { text: 'The license file as it was approved' },
          link: homePaths.checklist,
          files: [
            {
              path: `/api/provider-records/providers/${home}/applications/${applicationId}/steps/${id}/file`,
            },
          ],
        })),
        ...exceptions.map(({ date, reason }) => ({
          date,
          title: { text: 'License exception: {{reason}}', values: { reason } },
          link: licenseExceptions.path,
          files: [],
        })),
      ],
      missing: unlicensedDays(all, await whileOpen(db, home, period)).map((days) => ({
        title: { text: 'No license in force' },
        detail: daysPhrase(days),
        link: licenses.path,
      })),
    };
  },
});
