import { answerLabels, MATCH_HOMES } from '@hearth/children-contract';
import { homeInReach } from '@hearth/server/access';
import { and, countRows, is, pick, rowsOf, scalar, select } from '@hearth/server/database';
import { timelineSource } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { offerInReach } from './offer-state';
import { AskedHome, OfferedChild, StoredOffer } from './offer.entities';
import { offerLink } from './tell-homes';

const toHome = timelineSource({
  kind: 'placements',
  // `offerInReach` weighs its children, of whom it may have several.
  about: 'home',
  permission: MATCH_HOMES,
  rows(viewer: Viewer) {
    const [offer, asked] = [rowsOf(StoredOffer), rowsOf(AskedHome)];
    return select({
      id: offer.id,
      stayKind: offer.kind,
      ...pick(asked, 'providerId', 'answer'),
      at: offer.sentAt,
    })
      .from(asked, offer)
      .where(and(is(offer.id, asked.offerId), offerInReach(viewer, offer)));
  },
  describe: ({ id, stayKind, answer }) => ({
    title:
      stayKind === 'Primary'
        ? { text: 'A placement was offered' }
        : { text: 'A respite was offered' },
    detail: answer
      ? { text: 'Answer: {{answer, term}}', values: { answer: answerLabels[answer] } }
      : { text: 'No answer' },
    link: offerLink(id),
  }),
});

const ofChild = timelineSource({
  kind: 'placements',
  about: 'child',
  permission: MATCH_HOMES,
  rows(viewer: Viewer) {
    const [offer, asked, offered] = [rowsOf(StoredOffer), rowsOf(AskedHome), rowsOf(OfferedChild)];
    const homes = select({ all: countRows() })
      .from(asked)
      .where(and(is(asked.offerId, offer.id), homeInReach(viewer.reach, asked.providerId)));
    return select({
      id: offer.id,
      stayKind: offer.kind,
      providerId: sql<null>`NULL::uuid`,
      childId: offered.childId,
      at: offer.sentAt,
      homes: scalar(homes).$notNull(),
    })
      .from(offered, offer)
      .where(and(is(offer.id, offered.offerId), offerInReach(viewer, offer)));
  },
  describe: ({ id, stayKind, homes }) => ({
    title:
      stayKind === 'Primary'
        ? { text: 'A placement was offered' }
        : { text: 'A respite was offered' },
    detail: { text: 'Homes asked: {{homes}}', values: { homes } },
    link: offerLink(id),
  }),
});

export const offerTimeline = [toHome, ofChild];
