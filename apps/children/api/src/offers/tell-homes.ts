import { childPaths, offerNotices, offerQuestion } from '@hearth/children-contract';
import { dateIn, timeIn, type Phrase } from '@hearth/contracts';
import { findHome, type Actor, type HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { othersOfHome } from '../homes/other-logins';
import type { HeldOffer } from './offer-state';

export const offerLink = (id: string) => `${childPaths.offers}?id=${id}`;
export const homeOfferLink = (id: string) => `${childPaths.homeOffers}?id=${id}`;

/** On the home's own clock. A notice may be read on another day, so it gives no `today`. */
export const answerBy = (deadline: Date, timeZone: string, today?: string): Phrase => ({
  text:
    dateIn(timeZone, deadline) === today
      ? 'Please answer by {{time, time}} today.'
      : 'Please answer by {{time, time}} on {{date, day}}.',
  values: {
    date: dateIn(timeZone, deadline),
    time: timeIn(timeZone, deadline),
  },
});

export interface News {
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

export const tellOfNewAnswer = async (tx: Db, visit: HomeVisit, id: string) =>
  notify(tx, await othersOfHome(tx, visit), {
    kind: offerNotices,
    title: { text: "Your home's answer to an offer has changed" },
    link: homeOfferLink(id),
    about: id,
    senderId: visit.caller.id,
  });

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
