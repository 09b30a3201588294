import {
  childPaths,
  offerNotices,
  offerQuestion,
  type OfferAnswer,
} from '@hearth/children-contract';
import { dateIn, type Phrase } from '@hearth/contracts';
import { findHome, type Actor } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import type { HeldOffer } from './offer-state';

export const offerLink = (id: string) => `${childPaths.offers}?id=${id}`;
export const homeOfferLink = (id: string) => `${childPaths.homeOffers}?id=${id}`;

/** On the home's own clock. */
export const answerBy = (deadline: Date, timeZone: string): Phrase => ({
  text: 'Please answer by {{time, time}} on {{date, day}}.',
  values: {
    date: dateIn(timeZone, deadline),
    time: deadline.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' }),
  },
});

interface News {
  title: Phrase;
  text?: Phrase;
  urgent?: boolean;
}

export const closingNews = {
  chosen: {
    title: { text: 'Your home is confirmed. Thank you' },
    text: { text: 'The details are in the portal.' },
    urgent: true,
  },
  thanks: {
    title: { text: 'Another home was found. Thank you' },
    text: { text: 'There is nothing more that you need to do about the offer.' },
  },
  closed: {
    title: { text: 'An offer has closed. Thank you' },
    text: { text: 'Plans have changed, and there is nothing more that you need to do.' },
  },
} satisfies Record<string, News>;

export const tellHome = (tx: Db, { caller }: Actor, id: string, family: string, news: News) =>
  notify(
    tx,
    { family },
    { ...news, kind: offerNotices, link: homeOfferLink(id), about: id, senderId: caller?.id },
  );

/** Asks homes for an answer. A `title` says why they are asked again. */
export async function askHomes(
  tx: Db,
  actor: Actor,
  { id, kind, children, deadline }: HeldOffer,
  homeIds: string[],
  { title = offerQuestion(kind, children.length), urgent = true }: Partial<News> = {},
): Promise<void> {
  for (const homeId of homeIds) {
    const { timeZone } = found(await findHome(tx, homeId));
    await tellHome(tx, actor, id, homeId, { title, text: answerBy(deadline, timeZone), urgent });
  }
}

export const senderNews = {
  yes: { title: { text: 'A home said yes to your offer' }, urgent: true },
  call: { title: { text: 'A home asks you to call about your offer' }, urgent: true },
  no: { title: { text: 'A home said no to your offer' }, urgent: false },
  takenBack: { title: { text: 'A home took back its yes to your offer' }, urgent: true },
  due: { title: { text: 'The deadline of your offer has passed' }, urgent: true },
  confirmed: { title: { text: 'A colleague confirmed a home for your offer' } },
  closed: { title: { text: 'Your offer has closed' } },
} satisfies Record<OfferAnswer, News> & Record<string, News>;

/** Not of what the sender did themselves. */
export async function tellSender(tx: Db, { caller }: Actor, offer: HeldOffer, news: News) {
  const { id, senderId } = offer;
  if (caller?.id === senderId) return;
  await notify(
    tx,
    { users: [senderId] },
    { ...news, kind: offerNotices, link: offerLink(id), about: id, senderId: caller?.id },
  );
}
