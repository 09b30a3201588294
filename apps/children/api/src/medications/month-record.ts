import { createHash } from 'node:crypto';
import { dayOf, doses as doseSection } from '@hearth/children-contract';
import { addDays, addMonths, timeZones } from '@hearth/contracts';
import { concerning, findHome, todayOf, type ChildVisit, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { readCounts } from './counting';
import { MonthSignature } from './medication.tables';
import { asSeenBy, isOurs, knowsAuthor, readCharts, type StoredDose } from './read-doses';
import { daysIn, isInSight, ownHomeOf, readStays } from './whereabouts';

const ofMonth = (doses: StoredDose[], month: string, homeId: string) =>
  doses.filter((dose) => dose.providerId === homeId && dayOf(dose).startsWith(month));

const digestOf = (doses: StoredDose[]) =>
  createHash('sha256')
    .update(String(doses.map(({ id, version }) => `${id} ${version}`).toSorted()))
    .digest('hex');

/** A child's orders, and a month of doses and counts with the days just before it, as far as the caller may read them. */
export async function monthRecord(
  db: Db,
  visit: ChildVisit,
  month = todayOf(visit).slice(0, 7),
) {
  const { caller, child } = visit;
  const stays = await readStays(db, [child.id]);
  const ownHomeId = ownHomeOf(stays);
  const home = visit.home ?? (ownHomeId ? await findHome(db, ownHomeId) : undefined);
  const timeZone = home?.timeZone ?? timeZones[0];
  const from = `${month}-01`;
  const span = { from, to: addDays(addMonths(from, 1), -1), timeZone };
  const { orders, doses } = (await readCharts(db, [child.id], span, visit.home?.id))(child.id);
  const { counts, left } = await readCounts(db, child.id, orders, timeZone);
  const signed = await db.find(MonthSignature, {
    where: { childId: child.id, month },
    order: { createdAt: 'DESC' },
  });
  const inSight = isInSight(caller, stays);
  return {
    ...{ id: child.id, firstName: stays[0]?.firstName ?? child.name, timeZone, month, orders, left, ...daysIn(stays, visit.home?.id) },
    inSight,
    doses: doses.filter(inSight).map(asSeenBy(visit)),
    counts: counts
      .filter((count) => count.date.startsWith(month) && inSight(count))
      .map((count) => ({
        ...{ ...count, ours: isOurs(visit, count) },
        ...(!knowsAuthor(visit, count) && {
          ...{ by: null, note: null },
          voidReason: count.voidReason && 'Recorded by mistake',
        }),
      })),
    signatures: signed
      .filter((one, index) => signed.findIndex(({ userId }) => userId === one.userId) === index)
      .filter((one) => knowsAuthor(visit, one))
      .map(({ name, createdAt, userId, providerId, digest }) => ({
        ...{ by: name, at: createdAt.toISOString(), mine: userId === caller.id },
        outdated: digest !== digestOf(ofMonth(doses, month, providerId)),
      })),
  };
}

export type MonthRecord = Awaited<ReturnType<typeof monthRecord>>;

/** A caregiver vouches for the home's entries of a month as they stand. */
export async function signMonth(tx: Db, visit: ChildVisit & HomeVisit, month: string) {
  const { caller, home, child } = visit;
  const entries = ofMonth((await monthRecord(tx, visit, month)).doses, month, home.id);
  if (entries.length === 0) throw new Problem(409, 'Your home has recorded no dose in this month.');
  const signature = { childId: child.id, month, userId: caller.id, digest: digestOf(entries) };
  if (await tx.existsBy(MonthSignature, signature)) return;
  await tx.upsert(MonthSignature, { ...signature, providerId: home.id, name: caller.name }, Object.keys(signature));
  await audit(tx, visit, {
    ...{ action: 'dose.sign', ...concerning(visit) },
    ...{ section: doseSection.name, details: { month } },
  });
}
