import {
  ANSWER_OFFERS,
  homeOfferSchema,
  newAnswerSchema,
  READ_OFFERS,
  type NewAnswer,
} from '@hearth/children-contract';
import { pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Put, Query } from '@nestjs/common';
import { answerOffer } from './answering';
import { listHomeOffers, readHomeOffer } from './read-home-offers';

@Controller('providers/:providerId/offers')
export class HomeOffersController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'homeOffers.list',
    summary: 'The offers that a home has had, open ones first. They name no child.',
    access: READ_OFFERS,
    response: pageOf(homeOfferSchema),
  })
  list(@CurrentVisit() visit: HomeVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listHomeOffers(this.platform.db.manager, visit, query);
  }

  @Get(':id')
  @Operation({
    id: 'homeOffers.get',
    summary: 'One of them',
    access: READ_OFFERS,
    response: homeOfferSchema,
  })
  get(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => readHomeOffer(tx, visit, id));
  }

  @Put(':id/answer')
  @Operation({
    id: 'homeOffers.answer',
    summary: 'Answer an offer, or change the answer',
    access: ANSWER_OFFERS,
  })
  answer(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: newAnswerSchema }) body: NewAnswer,
  ) {
    return this.platform.db.transaction((tx) => answerOffer(tx, visit, id, body));
  }
}
