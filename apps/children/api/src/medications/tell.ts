import { childPaths, medicationNotices, wasTaken, type Order } from '@hearth/children-contract';
import type { Phrase } from '@hearth/contracts';
import { findHome } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { notify, takeBackNotices, type Notice } from '@hearth/server/notices';
import type { StoredChart, StoredDose } from './read-doses';
import { ownHomeOf, presentHomes, readStays } from './whereabouts';

export const medicationLink = (childId: string) => `${childPaths.medications}?child=${childId}`;

interface News extends Pick<Notice, 'title' | 'text' | 'about' | 'senderId' | 'urgent'> {
  /** The month that the link opens on. */
  date?: string;
  /** Where it leads, if not to the child's medication. */
  link?: string;
}

const noticeOf = (childId: string, { date, link, ...news }: News): Notice => ({
  ...news,
  kind: medicationNotices,
  link: link ?? medicationLink(childId) + (date ? `&month=${date.slice(0, 7)}` : ''),
});

/** Every home that has the child now or, with a respite, is about to. */
export async function tellHomes(tx: Db, childId: string, news: News) {
  const family = presentHomes(await readStays(tx, [childId]));
  if (family.length > 0) await notify(tx, { family }, noticeOf(childId, news));
}

/** The worker of the child's own home, also of what a respite home did. */
export async function tellWorker(tx: Db, childId: string, news: News, otherwise?: string) {
  const homeId = ownHomeOf(await readStays(tx, [childId])) ?? otherwise;
  const home = homeId && (await findHome(tx, homeId));
  if (!home) return;
  const notice = noticeOf(childId, news);
  await notify(
    tx,
    { worker: home, childIds: [childId] },
    { ...notice, link: `${notice.link}&provider=${home.id}` },
  );
}

interface Concern {
  title: Phrase;
  holds: (dose: StoredDose, order?: Order) => boolean;
  /** The homes hear of it too, and at any hour. */
  urgent?: boolean;
}

/** The gravest first. */
const concerns: Concern[] = [
  {
    title: { text: 'A dose may have been given twice' },
    holds: ({ double }) => double,
    urgent: true,
  },
  {
    title: { text: 'A dose was given under an order that has changed' },
    holds: (dose) => dose.orderChanged && wasTaken(dose),
    urgent: true,
  },
  {
    title: { text: 'An as-needed dose was past its limit' },
    holds: ({ pastLimit }) => pastLimit,
  },
  {
    title: { text: 'A psychotropic dose was missed or refused' },
    holds: (dose, order) => Boolean(order?.psychotropic) && !dose.voidReason && !wasTaken(dose),
  },
];

function holdingIn({ orders, doses }: StoredChart, { holds }: Concern) {
  return doses.filter((dose) =>
    holds(
      dose,
      orders.find(({ id }) => id === dose.orderId),
    ),
  );
}

const gained = (concern: Concern, from: StoredChart, to: StoredChart) => {
  const known = holdingIn(from, concern).map(({ id }) => id);
  return holdingIn(to, concern).filter(({ id }) => !known.includes(id));
};

/**
 * Tells of the gravest thing that a write has brought about, or else has set right. A dose that arrives late
 * can do so for another. What is undone at once leaves no word.
 */
export async function tellOfDose(
  tx: Db,
  { id, childId, date }: Pick<StoredDose, 'id' | 'childId' | 'date'>,
  homeId: string,
  before: StoredChart,
  after: StoredChart,
) {
  const mended = concerns.filter((one) => gained(one, after, before).length > 0);
  for (const dose of mended.flatMap((one) => gained(one, after, before)))
    await takeBackNotices(tx, dose.id);
  const arisen = concerns.find((one) => gained(one, before, after).length > 0);
  const concern = arisen ?? (after.doses.some((dose) => dose.id === id) ? mended[0] : undefined);
  if (!concern) return;
  const news = {
    ...{ date, about: id, text: { text: '{{date, day}}', values: { date } } },
    ...(arisen
      ? { title: arisen.title, urgent: arisen.urgent }
      : { title: { text: 'A dose that needed a look has been corrected' } }),
  };
  if (concern.urgent) await tellHomes(tx, childId, news);
  await tellWorker(tx, childId, news, homeId);
}
