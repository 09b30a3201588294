import { createHash } from 'node:crypto';
import { dayOf, doses as doseSection, MISTAKE, slotsOn } from '@hearth/children-contract';
import { addDays, addMonths } from '@hearth/contracts';
import {
  concerning,
  findHome,
  todayOf,
  type ChildVisit,
  type HomeVisit,
} from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { readCounts } from './counting';
import { MonthSignature } from './medication.tables';
import {
  asSeenBy,
  isOurs,
  knowsAuthor,
  readCharts,
  type StoredChart,
  type StoredDose,
} from './read-doses';
import { daysIn, isInSight, ownHomeOf, readStays } from './whereabouts';

const ofMonth = (doses: StoredDose[], month: string, homeId: string) =>
  doses.filter((dose) => dose.providerId === homeId && dayOf(dose).startsWith(month));

/** Of a home's entries of a month, and of what was due until the last of them. */
export function digestOf(chart: StoredChart, month: string, homeId: string, timeZone: string) {
  const entries = ofMonth(chart.doses, month, homeId);
  const last = entries.map(dayOf).toSorted().at(-1) ?? '';
  const due = [];
  for (let date = `${month}-01`; date < last; date = addDays(date, 1))
    due.push(date, ...slotsOn(chart, date, timeZone).slots.map(({ time }) => time));
  const signed = [...entries.map(({ id, version }) => `${id} ${version}`).toSorted(), ...due];
  return createHash('sha256').update(String(signed)).digest('hex');
}

export function spanOf(month: string, timeZone: string) {
  const from = `${month}-01`;
  return { from, to: addDays(addMonths(from, 1), -1), timeZone };
}

/** A child's orders, and a month of doses and counts with the days just before it, as far as the caller may read them. */
export async function monthRecord(db: Db, visit: ChildVisit, month = todayOf(visit).slice(0, 7)) {
  const { caller, child } = visit;
  const stays = await readStays(db, [child.id]);
  const ownHomeId = ownHomeOf(stays);
  const home = visit.home ?? (ownHomeId ? await findHome(db, ownHomeId) : undefined);
  const timeZone = home?.timeZone ?? caller.agencyZone;
  const span = spanOf(month, timeZone);
  const { orders, doses } = (await readCharts(db, [child.id], span, visit.home?.id))(child.id);
  const { counts, left } = await readCounts(db, child.id, orders, timeZone);
  const signed = await db.find(MonthSignature, {
    where: { childId: child.id, month },
    order: { createdAt: 'DESC' },
  });
  const inSight = isInSight(caller, stays);
  return {
    ...{
      id: child.id,
      firstName: stays[0]?.firstName ?? child.name,
      timeZone,
      month,
      orders,
      left,
      ...daysIn(stays, visit.home?.id),
    },
    inSight,
    doses: doses.filter(inSight).map(asSeenBy(visit)),
    counts: counts
      .filter((count) => count.date.startsWith(month) && inSight(count))
      .map((count) => ({
        ...{ ...count, ours: isOurs(visit, count) },
        ...(!knowsAuthor(visit, count) && {
          ...{ by: null, note: null },
          voidReason: count.voidReason && MISTAKE,
        }),
      })),
    signatures: signed
      .filter((one, index) => signed.findIndex(({ userId }) => userId === one.userId) === index)
      .filter((one) => knowsAuthor(visit, one))
      .map(({ name, createdAt, userId, providerId, digest }) => ({
        ...{ by: name, at: createdAt.toISOString(), mine: userId === caller.id },
        outdated: digest !== digestOf({ orders, doses }, month, providerId, timeZone),
      })),
  };
}

export type MonthRecord = Awaited<ReturnType<typeof monthRecord>>;

/** A caregiver vouches for the home's entries of a month as they stand. */
export async function signMonth(tx: Db, visit: ChildVisit & HomeVisit, month: string) {
  const { caller, home, child } = visit;
  const chart = (await readCharts(tx, [child.id], spanOf(month, home.timeZone)))(child.id);
  if (ofMonth(chart.doses, month, home.id).length === 0)
    throw new Problem(409, 'Your home has recorded no dose in this month.');
  const signature = {
    childId: child.id,
    month,
    userId: caller.id,
    digest: digestOf(chart, month, home.id, home.timeZone),
  };
  if (await tx.existsBy(MonthSignature, signature)) return;
  await tx.upsert(
    MonthSignature,
    { ...signature, providerId: home.id, name: caller.name },
    Object.keys(signature),
  );
  await audit(tx, visit, {
    ...{ action: 'dose.sign', ...concerning(visit) },
    ...{ section: doseSection.name, details: { month } },
  });
}
