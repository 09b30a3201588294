import type { NewRespiteRequest } from '@hearth/children-contract';
import type { Actor } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { In } from 'typeorm';
import { holdOffer, isOpen } from './offer-state';
import { AskedHome, StoredOffer } from './offer.entities';
import { tellHome } from './tell-homes';

/** Gives a request's offers its new times, and tells the homes that answered with the old ones in mind. */
export async function retimeOffers(tx: Db, actor: Actor, asked: NewRespiteRequest): Promise<void> {
  for (const { id } of await tx.findBy(StoredOffer, { requestId: asked.id })) {
    const offer = await holdOffer(tx, id);
    const beginTime = offer.beginDate === asked.beginDate ? asked.beginTime : offer.beginTime;
    const endTime = offer.endDate === asked.endDate ? asked.endTime : offer.endTime;
    if (beginTime === offer.beginTime && endTime === offer.endTime) continue;
    await tx.update(StoredOffer, { id }, { beginTime, endTime });
    if (!isOpen(offer)) continue;
    const willing = await tx.findBy(AskedHome, { offerId: id, answer: In(['yes', 'call']) });
    for (const { providerId } of willing) {
      await tellHome(tx, actor, id, providerId, {
        title: { text: 'An offer that you answered has new times' },
        text: { text: 'Please check that they still work for you.' },
      });
    }
  }
}
