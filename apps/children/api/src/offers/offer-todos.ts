import {
  MATCH_HOMES,
  offerQuestion,
  publishedChildren,
  READ_OFFERS,
} from '@hearth/children-contract';
import { can, dateIn, isAgency, joinNames, MANAGE_AGENCY } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { homeInReach } from '@hearth/server/access';
import {
  and,
  arrayOf,
  compare,
  countRows,
  is,
  isNull,
  joinedOn,
  lookUp,
  NOW,
  or,
  pick,
  rowsOf,
  scalar,
  select,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { isUndecided, offerInReach } from './offer-state';
import { AskedHome, OfferedChild, StoredOffer } from './offer.entities';
import { answerBy, homeOfferLink, offerLink } from './tell-homes';
import { waitsOn } from './tell-staff';

const waitingAfter = {
  yes: { text: 'You said yes. Your worker will confirm.' },
  call: { text: 'You asked for a call.' },
};

export const familyOfferTodos = todoSource({
  kind: 'offers',
  about: 'home',
  only: 'family',
  permission: READ_OFFERS,
  urgent: true,
  rows(_audience, viewer) {
    const [offer, asked, offered] = [rowsOf(StoredOffer), rowsOf(AskedHome), rowsOf(OfferedChild)];
    return select({
      id: offer.id,
      stayKind: offer.kind,
      ...pick(asked, 'providerId', 'answer'),
      at: offer.deadline,
      timeZone: lookUp(publishedHomes, 'timeZone', asked.providerId).$notNull(),
      children: scalar(
        select({ count: countRows() }).from(offered).where(is(offered.offerId, offer.id)),
      ).$notNull(),
    })
      .from(asked)
      .innerJoin(offer, joinedOn(is(offer.id, asked.offerId), is(offer.state, 'open')))
      .where(
        and(
          isUndecided(offer),
          or(
            is(asked.answer, 'yes'),
            and(
              compare(offer.deadline, '>', NOW),
              or(isNull(asked.answer), is(asked.answer, 'call')),
            ),
          ),
          isAgency(viewer) && offerInReach(viewer, offer),
        ),
      );
  },
  describe: ({ id, stayKind, children, answer, at, timeZone }) => ({
    title: offerQuestion(stayKind, children),
    detail:
      answer === 'yes' || answer === 'call'
        ? waitingAfter[answer]
        : answerBy(at, timeZone, dateIn(timeZone)),
    clock: 'hours',
    passive: answer !== null,
    link: homeOfferLink(id),
  }),
});

export const staffOfferTodos = todoSource({
  kind: 'offers',
  about: 'home',
  only: 'staff',
  permission: MATCH_HOMES,
  ofAllHomes: true,
  urgent: true,
  rows(_audience, viewer) {
    const [offer, asked, offered] = [rowsOf(StoredOffer), rowsOf(AskedHome), rowsOf(OfferedChild)];
    const names = select({ name: lookUp(publishedChildren, 'name', offered.childId).$notNull() })
      .from(offered)
      .where(is(offered.offerId, offer.id))
      .orderBy(offered.position);
    return select({
      id: offer.id,
      providerId: sql<null>`NULL::uuid`,
      at: offer.deadline,
      names: arrayOf(names),
      answers: arrayOf(
        select(pick(asked, 'answer'))
          .from(asked)
          .where(and(is(asked.offerId, offer.id), homeInReach(viewer.reach, asked.providerId))),
      ),
    })
      .from(offer)
      .where(
        and(
          isUndecided(offer),
          waitsOn(viewer.id, can(viewer, MANAGE_AGENCY) ? sql.lit(true) : undefined, offer),
          offerInReach(viewer, offer),
        ),
      );
  },
  describe({ id, names, answers }) {
    const count = (wanted: string | null) => answers.filter((one) => one === wanted).length;
    const values = { names: joinNames(names) };
    return {
      title:
        count('yes') > 0
          ? { text: 'Confirm a home for {{names}}', values }
          : { text: 'Find a home for {{names}}', values },
      detail: {
        text: 'Yes: {{yes}}. Call me: {{call}}. No: {{no}}. No answer yet: {{silent}}.',
        values: { yes: count('yes'), call: count('call'), no: count('no'), silent: count(null) },
      },
      clock: 'hours',
      link: offerLink(id),
    };
  },
});
