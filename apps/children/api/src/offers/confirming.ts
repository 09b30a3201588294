import { randomUUID } from 'node:crypto';
import {
  confirmationFields,
  newPlacementSchema,
  type Confirmation,
  type Standing,
} from '@hearth/children-contract';
import { ruleErrors } from '@hearth/contracts';
import { findHome, type ChildVisit, type Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found, invalid, Problem } from '@hearth/server/http';
import { standingOf } from '../children/find-children';
import { followStays } from '../placements/following';
import { confirmingLostDays } from '../placements/left-outside';
import { placeChild } from '../placements/placing';
import { askedHome } from './answering';
import { requireOpen, withUrgency } from './closing';
import { AskedHome, OfferedChild, StoredOffer } from './offer.entities';
import { auditEach, idsOf, takeOffer, visitTo } from './take-offer';
import { closingNews, tellHome } from './tell-homes';
import { tellStaff } from './tell-staff';

type Arrival = Pick<Standing, 'levelOfCare' | 'placementId'> & {
  ofChild: ChildVisit;
  rate: number | null;
};

/** Places all the children in the home, or none, and thanks the other homes. Sent twice, it does so once. */
export async function confirmHome(tx: Db, visit: Visit, id: string, asked: Confirmation) {
  const { homeId: providerId, reasonForMove, overrideReason, cancelRespites, confirmed } = asked;
  const offer = await takeOffer(tx, visit, id);
  const home = await askedHome(tx, visit, offer, providerId);
  if (offer.state === 'confirmed' && offer.chosenId === providerId) return;
  requireOpen(offer);
  if (home.answer !== 'yes')
    throw new Problem(409, 'This home has not said yes, or has just taken it back.');

  const { kind, endDate, version } = offer;
  const { today } = found(await findHome(tx, providerId));
  const errors = ruleErrors(confirmationFields, { beginDate: asked.beginDate }, today);
  if (errors.length > 0) throw invalid(errors);
  const isOverdue = kind === 'Primary' && offer.beginDate < today;
  const beginDate = asked.beginDate ?? (isOverdue ? today : offer.beginDate);
  // All are reached before any is placed, which may take them out of the caller's caseload.
  const arrivals: Arrival[] = [];
  for (const { childId, rate } of offer.children) {
    const ofChild = await visitTo(tx, visit, childId);
    arrivals.push({ ofChild, rate, ...(await standingOf(tx, visit.reach, childId)) });
  }
  const childIds = idsOf(offer.children);
  await confirmingLostDays(tx, visit, { childIds, confirmed }, async () => {
    for (const { ofChild, rate, levelOfCare, placementId } of arrivals) {
      const replaces = kind === 'Primary' ? placementId : null;
      const placing = newPlacementSchema.parse({
        ...{ id: randomUUID(), kind, providerId, beginDate, endDate, rate, levelOfCare },
        ...{ replaces, overrideReason, cancelRespites },
        reasonForMove: replaces && reasonForMove,
      });
      await placeChild(tx, ofChild, placing);
      await tx.update(
        OfferedChild,
        { offerId: id, childId: ofChild.child.id },
        { stayId: placing.id },
      );
    }
  });

  await tx.update(
    StoredOffer,
    { id },
    {
      state: 'confirmed',
      chosenId: providerId,
      confirmedBy: visit.caller.id,
      version: version + 1,
    },
  );
  await auditEach(tx, visit, offer, { action: 'offer.confirm', providerId });
  for (const one of await tx.findBy(AskedHome, { offerId: id })) {
    const news =
      one.providerId === providerId ? closingNews.chosen : withUrgency(closingNews.thanks, one);
    await tellHome(tx, visit, id, one.providerId, news);
  }
  await tellStaff(tx, visit, offer, 'confirmed');
  await followStays(tx, visit, childIds);
}
