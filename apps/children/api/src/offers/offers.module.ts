import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { HomeOffersController } from './home-offers.controller';
import { offerTimeline } from './offer-timeline';
import { familyOfferTodos, staffOfferTodos } from './offer-todos';
import { AskedHome, OfferedChild, OfferReply, StoredOffer } from './offer.entities';
import { OffersController } from './offers.controller';
import { atDeadline } from './sending';

@Module({ controllers: [OffersController, HomeOffersController] })
@Declares({
  entities: [StoredOffer, OfferedChild, AskedHome, OfferReply],
  todos: [familyOfferTodos, staffOfferTodos],
  handlers: [atDeadline],
  timeline: offerTimeline,
})
export class OffersModule {}
