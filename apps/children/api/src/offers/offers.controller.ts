import {
  confirmationSchema,
  deadlineSchema,
  MATCH_HOMES,
  moreHomesSchema,
  newCallSchema,
  newOfferSchema,
  offerDraftQuery,
  offerDraftSchema,
  offerSchema,
  offerStandingsSchema,
  type Confirmation,
  type Deadline,
  type NewCall,
  type NewOffer,
  type StayKind,
} from '@hearth/children-contract';
import { EDIT_RECORDS, pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import { CurrentVisit, type ChildVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { logCall } from './answering';
import { withdrawOffer } from './closing';
import { confirmHome } from './confirming';
import { readDraft } from './draft';
import { listOffers, readOffer, readStandings } from './read-offers';
import { addHomes, moveDeadline, reopenOffer, sendOffer } from './sending';

const access = MATCH_HOMES;

@Controller()
export class OffersController {
  constructor(private readonly platform: Platform) {}

  @Get('children/:childId/offer-draft')
  @Operation({
    id: 'offers.draft',
    summary: 'Who could go with a child, and what their records suggest for an offer',
    access,
    response: offerDraftSchema,
  })
  draft(
    @CurrentVisit() visit: ChildVisit,
    @Query({ schema: offerDraftQuery }) query: { kind: StayKind },
  ) {
    return readDraft(this.platform.db.manager, visit, query.kind);
  }

  @Get('offers')
  @Operation({
    id: 'offers.list',
    summary: 'The offers for the children in reach, open ones first',
    access,
    response: pageOf(offerSchema),
  })
  list(@CurrentVisit() visit: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listOffers(this.platform.db.manager, visit, query);
  }

  @Post('offers')
  @Operation({ id: 'offers.send', summary: 'Offer a placement or a respite to homes', access })
  send(@CurrentVisit() visit: Visit, @Body({ schema: newOfferSchema }) body: NewOffer) {
    return this.platform.db.transaction((tx) => sendOffer(tx, visit, body));
  }

  @Get('offers/:id')
  @Operation({
    id: 'offers.get',
    summary: "An offer, with each home's answers",
    access,
    response: offerSchema,
  })
  get(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return readOffer(this.platform.db.manager, visit, id);
  }

  @Get('offers/:id/children')
  @Operation({
    id: 'offers.children',
    summary: "Where an offer's children live now, and the respites that a move would touch",
    access,
    response: offerStandingsSchema,
  })
  children(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return readStandings(this.platform.db.manager, visit, id);
  }

  @Post('offers/:id/homes')
  @Operation({ id: 'offers.addHomes', summary: 'Ask more homes', access })
  add(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: moreHomesSchema }) { homeIds }: { homeIds: string[] },
  ) {
    return this.platform.db.transaction((tx) => addHomes(tx, visit, id, homeIds));
  }

  @Put('offers/:id/deadline')
  @Operation({ id: 'offers.moveDeadline', summary: 'Move the deadline', access })
  move(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: deadlineSchema }) body: Deadline,
  ) {
    return this.platform.db.transaction((tx) => moveDeadline(tx, visit, id, body));
  }

  @Post('offers/:id/calls')
  @Operation({ id: 'offers.logCall', summary: 'Log a phone call, with any answer given', access })
  call(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: newCallSchema }) body: NewCall,
  ) {
    return this.platform.db.transaction((tx) => logCall(tx, visit, id, body));
  }

  @Post('offers/:id/confirmation')
  @Operation({
    id: 'offers.confirm',
    summary: 'Place the children in a home that said yes, and thank the others',
    access: EDIT_RECORDS,
  })
  confirm(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: confirmationSchema }) body: Confirmation,
  ) {
    return this.platform.db.transaction((tx) => confirmHome(tx, visit, id, body));
  }

  @Post('offers/:id/withdrawal')
  @Operation({ id: 'offers.withdraw', summary: 'Withdraw an offer', access })
  withdraw(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => withdrawOffer(tx, visit, id));
  }

  @Post('offers/:id/reopening')
  @Operation({
    id: 'offers.reopen',
    summary: 'Open again an offer that ended with no stay',
    access,
  })
  reopen(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: deadlineSchema }) body: Deadline,
  ) {
    return this.platform.db.transaction((tx) => reopenOffer(tx, visit, id, body));
  }
}
