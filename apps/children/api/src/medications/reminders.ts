import { createHash } from 'node:crypto';
import { slotsOn } from '@hearth/children-contract';
import type { HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { StoredNotice, takeBackNotices } from '@hearth/server/notices';
import { currentChildren } from '../homes/home-children';
import { readCharts } from './read-doses';

interface Due {
  date: string;
  time: string;
}

/** A home has one reminder for all that is due at a time. PostgreSQL reads this as a UUID. */
export const reminderOf = (homeId: string, { date, time }: Due) =>
  createHash('sha256').update(`${homeId} ${date} ${time}`).digest('hex').slice(0, 32);

/** Takes it back once the last of those doses is recorded. */
export async function settleReminder(tx: Db, visit: HomeVisit, { date, time }: Due) {
  const { id, timeZone } = visit.home;
  const about = reminderOf(id, { date, time });
  if (!(await tx.existsBy(StoredNotice, { about }))) return;
  const ids = (await currentChildren(tx, visit)).items.map((child) => child.id);
  const chartOf = await readCharts(tx, ids, { from: date, to: date, timeZone });
  const slots = ids.flatMap((childId) => slotsOn(chartOf(childId), date, timeZone).slots);
  if (slots.every((slot) => slot.time !== time || slot.doses.length > 0))
    await takeBackNotices(tx, about);
}
