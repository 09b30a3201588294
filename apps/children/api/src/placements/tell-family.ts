import {
  childPaths,
  placementEnded,
  placementNotices,
  placementRestored,
  placementStarted,
  previousChildren,
  publishedPlacements,
} from '@hearth/children-contract';
import type { DataOf } from '@hearth/contracts';
import { is, or, pick, readOne, rowsOf, select, type Db } from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import { on } from '@hearth/server/outbox';
import { tellOwnHome, type Respite } from '../respite/tell-own-home';
import type { Proposed } from './rules';

interface News {
  subject: string;
  text: string;
  link?: string;
}

const ofPlacement = {
  started: {
    subject: 'A child has been placed with you',
    text: "The child's medication, conditions and case team are in the portal.",
  },
  ended: {
    subject: 'A placement has ended',
    text: 'A summary of it stays under Previous children, and you can still finish your forms about it.',
    link: previousChildren.path,
  },
  canceled: {
    subject: 'A placement was canceled',
    text: 'It was called off, or entered by mistake. Your worker can tell you more.',
  },
  restored: {
    subject: 'A placement with you goes on',
    text: "Its end was taken back, and the child's records are in the portal again.",
  },
} satisfies Record<string, News>;

const DAYS = 'It is from {{beginDate, day}} to {{endDate, day}}.';
const PLANNED = 'It was booked from {{beginDate, day}} to {{endDate, day}}.';

const ofRespite = {
  booked: { subject: 'A respite is booked with you', text: DAYS },
  moved: { subject: 'A respite with you has new dates', text: DAYS },
  restored: { subject: 'A respite with you is on again', text: DAYS },
  canceled: { subject: 'A respite with you was canceled', text: PLANNED },
  shortened: { subject: 'A respite with you has ended early', text: PLANNED },
} satisfies Record<string, News>;

const toOwnHome = {
  booked: { text: 'A respite is booked for a child in your home' },
  moved: { text: 'A respite for a child in your home has new dates' },
  restored: { text: 'A respite for a child in your home is on again' },
  canceled: { text: 'A respite for a child in your home was canceled' },
  shortened: { text: 'A respite for a child in your home has ended early' },
};

type Told = Pick<Proposed, 'providerId' | 'beginDate' | 'endDate'>;

async function tell(tx: Db, { providerId, beginDate, endDate }: Told, news: News) {
  const { subject, text, link = childPaths.child } = news;
  if (!providerId) return;
  await notify(
    tx,
    { family: providerId },
    {
      kind: placementNotices,
      link,
      title: { text: subject },
      text: { text, values: { beginDate, endDate: endDate ?? '' } },
    },
  );
}

/** Both the home that gives it and the child's own. */
export async function tellOfRespite(tx: Db, respite: Told & Respite, news: keyof typeof ofRespite) {
  const values = { beginDate: respite.beginDate, endDate: respite.endDate ?? '' };
  await tell(tx, respite, ofRespite[news]);
  await tellOwnHome(tx, respite, {
    title: toOwnHome[news],
    text: { text: ofRespite[news].text, values },
  });
}

type Standing = Told & { ended: boolean; neverWas: boolean };

/** An event may come late, so a family is told only what still holds. */
const telling =
  (newsOf: (placement: Standing) => News | false) =>
  async (tx: Db, { placementId }: DataOf<typeof placementEnded>) => {
    const stay = rowsOf(publishedPlacements);
    const placement = await readOne(
      tx,
      select({
        ...pick(stay, 'providerId', 'beginDate', 'endDate', 'ended'),
        neverWas: or(stay.mistaken, stay.canceled),
      })
        .from(stay)
        .where(is(stay.id, placementId)),
    );
    const news = newsOf(placement);
    if (news) await tell(tx, placement, news);
  };

export const tellFamily = [
  on(
    placementStarted,
    telling(({ neverWas }) => !neverWas && ofPlacement.started),
  ),
  on(
    placementEnded,
    telling(
      ({ ended, neverWas }) => ended && (neverWas ? ofPlacement.canceled : ofPlacement.ended),
    ),
  ),
  on(
    placementRestored,
    telling(({ ended }) => !ended && ofPlacement.restored),
  ),
];
