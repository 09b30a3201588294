// What nobody's tap brings about: reminders, doses that go unrecorded, and consents that run out.
import {
  doseReminders,
  HOUR_MS,
  isHereOn,
  publishedStays,
  slotsOn,
} from '@hearth/children-contract';
import { addDays, commonPaths, dateIn } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import {
  ago,
  and,
  arrayOf,
  compare,
  exists,
  is,
  isSet,
  joinedOn,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import { deleteRows, type Chore } from '@hearth/server/platform';
import { RequestRecord } from '@hearth/server/requests';
import { sql } from 'kysely';
import { consentsDue } from './consents';
import { orderRows, Reminded, SentAlert } from './medication.tables';
import { readCharts } from './read-doses';
import { reminderOf } from './reminders';
import { tellWorker } from './tell';
import { daysIn, readStays } from './whereabouts';

const TURN_MINUTES = 5;
/** Time for a phone without a signal to send what it holds. */
const UNRECORDED_HOURS = 12;
const BATCH = 200;

/** True for the one transaction that is the first to ask. */
async function isFirst(tx: Db, key: string) {
  const added = await tx.query<unknown[]>(
    'INSERT INTO children.dose_alerts (key) VALUES ($1) ON CONFLICT DO NOTHING RETURNING key',
    [key],
  );
  return added.length > 0;
}

/** The children of each home who may have such a dose. A reported prescription is weighed later. */
function watched(db: Db, psychotropic: boolean) {
  const [stay, home, order] = [rowsOf(publishedStays), rowsOf(publishedHomes), orderRows()];
  const [request, reminded] = [rowsOf(RequestRecord), rowsOf(Reminded)];
  const timed = select(pick(order, 'childId'))
    .from(order)
    .where(
      and(
        isSet(order.times),
        psychotropic && order.psychotropic,
        sql`coalesce(${order.endDate} > current_date - 4, true)`,
      ),
    );
  const reported = select({ childId: request.childId.$notNull() })
    .from(request)
    .where(and(is(request.status, 'open'), is(request.section, 'medications')));
  const logins = select(pick(reminded, 'userId'))
    .from(reminded)
    .where(is(reminded.providerId, home.id));
  return readAll(
    db,
    select({
      timeZone: home.timeZone,
      homeId: home.id,
      childId: stay.childId,
      logins: arrayOf(logins),
    })
      .from(stay)
      .distinct()
      .innerJoin(home, joinedOn(is(home.id, stay.providerId)))
      .where(
        and(
          stay.current,
          sql`${stay.childId} IN (${timed} UNION ${reported})`,
          psychotropic ? is(stay.kind, 'Primary') : exists(logins),
        ),
      ),
  );
}

/** Each slot without an entry that fell due between these hours from now. */
async function* openSlots(db: Db, psychotropic: boolean, from: number, to: number) {
  const [first, last] = [from, to].map((hours) => Date.now() + hours * HOUR_MS) as [number, number];
  const everyone = await watched(db, psychotropic);
  for (const timeZone of new Set(everyone.map((child) => child.timeZone))) {
    const all = everyone.filter((child) => child.timeZone === timeZone);
    const [start, end] = [first, last].map((at) => dateIn(timeZone, new Date(at))) as [
      string,
      string,
    ];
    for (let done = 0; done < all.length; done += BATCH) {
      const children = all.slice(done, done + BATCH);
      const ids = children.map(({ childId }) => childId);
      const chartOf = await readCharts(db, ids, { from: start, to: end, timeZone });
      const stays = await readStays(db, ids);
      for (const child of children) {
        const chart = chartOf(child.childId);
        const own = stays.filter(({ childId }) => childId === child.childId);
        for (let date = start; date <= end; date = addDays(date, 1))
          for (const slot of slotsOn(chart, date, timeZone).slots)
            if (slot.doses.length === 0 && first <= slot.at && slot.at <= last)
              yield { ...child, ...slot, days: daysIn(own, child.homeId) };
      }
    }
  }
}

const once = (db: Db, key: string, tell: (tx: Db) => Promise<unknown>) =>
  db.transaction(async (tx) => ((await isFirst(tx, key)) ? tell(tx).then(() => 1) : 0));

async function remind(db: Db) {
  let sent = 0;
  for await (const slot of openSlots(db, false, -1, TURN_MINUTES / 60)) {
    const { homeId, logins, date, time, days } = slot;
    if (!isHereOn(days, date)) continue;
    const notice = {
      kind: doseReminders,
      title: { text: 'A dose is due at {{time, time}}', values: { time } },
      link: commonPaths.profile,
      about: reminderOf(homeId, slot),
    };
    sent += await once(db, `due ${homeId} ${date} ${time}`, (tx) =>
      notify(tx, { family: homeId, logins }, notice),
    );
  }
  return sent;
}

async function tellOfUnrecorded(db: Db) {
  let sent = 0;
  for await (const slot of openSlots(db, true, -UNRECORDED_HOURS - 24, -UNRECORDED_HOURS)) {
    const { childId, order, date, time, days } = slot;
    if (!order.psychotropic || !isHereOn({ ...days, away: [] }, date)) continue;
    const news = {
      title: { text: 'A psychotropic dose has no record' },
      text: { text: '{{date, day}} at {{time, time}}', values: { date, time } },
      date,
      about: order.id,
    };
    sent += await once(db, `unrecorded ${childId} ${date}`, (tx) => tellWorker(tx, childId, news));
  }
  return sent;
}

async function tellOfConsents(db: Db) {
  let sent = 0;
  for (const { id, childId, consentUntil, today } of await readAll(db, consentsDue())) {
    if (!consentUntil) continue;
    const lapsed = consentUntil < today;
    const title = lapsed
      ? { text: 'The consent to a psychotropic medication has lapsed' }
      : { text: 'The consent to a psychotropic medication ends soon' };
    sent += await once(db, `consent ${id} ${consentUntil} ${lapsed}`, (tx) =>
      tellWorker(tx, childId, { title }),
    );
  }
  return sent;
}

export const watchChores: Chore[] = [
  { name: 'dose reminders', everyHours: TURN_MINUTES / 60, run: ({ db }) => remind(db.manager) },
  {
    name: 'doses and consents',
    everyHours: 1,
    run: async ({ db }) =>
      (await tellOfUnrecorded(db.manager)) + (await tellOfConsents(db.manager)),
  },
  // A consent that is still lapsed by then is told of again.
  deleteRows('old dose alerts', SentAlert, ({ createdAt }) =>
    compare(createdAt, '<', ago('60 days')),
  ),
];
