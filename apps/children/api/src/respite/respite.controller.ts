import {
  newRespiteRequestSchema,
  respiteCancellationSchema,
  respiteCareQuery,
  respiteCareSchema,
  respiteChangeSchema,
  respiteRefusalSchema,
  respiteRequestSchema,
  type NewRespiteRequest,
  type RespiteChange,
  type RespiteRefusal,
} from '@hearth/children-contract';
import {
  ANSWER_REQUESTS,
  pageOf,
  pageQuery,
  READ_CHILDREN,
  SEND_REQUESTS,
  type PageQuery,
} from '@hearth/contracts';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { markNoticesRead } from '@hearth/server/notices';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { askForRespite, cancelRequest, changeRequest, declineRequest } from './asking';
import { findRequest, listRequests } from './read-requests';
import { readRespiteCare } from './respite-care';

@Controller('providers/:providerId')
export class RespiteController {
  constructor(private readonly platform: Platform) {}

  @Get('respite-care')
  @Operation({
    id: 'respiteCare.get',
    summary:
      "The days that a home's children have used in a year, and the respites that it gives and gets",
    access: READ_CHILDREN,
    response: respiteCareSchema,
  })
  care(
    @CurrentVisit() visit: HomeVisit,
    @Query({ schema: respiteCareQuery }) { year }: { year?: number },
  ) {
    return readRespiteCare(this.platform.db.manager, visit, year);
  }

  @Get('respite-requests')
  @Operation({
    id: 'respiteRequests.list',
    summary: "A home's respite requests",
    access: READ_CHILDREN,
    response: pageOf(respiteRequestSchema),
  })
  list(@CurrentVisit() visit: HomeVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listRequests(this.platform.db.manager, visit, query);
  }

  @Get('respite-requests/:id')
  @Operation({
    id: 'respiteRequests.get',
    summary: 'One of them',
    access: READ_CHILDREN,
    response: respiteRequestSchema,
  })
  async get(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    const db = this.platform.db.manager;
    const request = await findRequest(db, visit, id);
    await markNoticesRead(db, visit.caller.id, id);
    return request;
  }

  @Post('respite-requests')
  @Operation({ id: 'respiteRequests.ask', summary: 'Ask for respite', access: SEND_REQUESTS })
  ask(
    @CurrentVisit() visit: HomeVisit,
    @Body({ schema: newRespiteRequestSchema }) body: NewRespiteRequest,
  ) {
    return this.platform.db.transaction((tx) => askForRespite(tx, visit, body));
  }

  @Put('respite-requests/:id')
  @Operation({
    id: 'respiteRequests.change',
    summary: 'Change a request, or ask again. New days cancel a stay that is booked.',
    access: SEND_REQUESTS,
  })
  change(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: respiteChangeSchema }) body: RespiteChange,
  ) {
    return this.platform.db.transaction((tx) => changeRequest(tx, visit, id, body));
  }

  @Post('respite-requests/:id/cancellation')
  @Operation({
    id: 'respiteRequests.cancel',
    summary: 'Cancel a request, with its offer or its stay',
    access: SEND_REQUESTS,
  })
  cancel(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: respiteCancellationSchema }) { version }: { version: number },
  ) {
    return this.platform.db.transaction((tx) => cancelRequest(tx, visit, id, version));
  }

  @Post('respite-requests/:id/refusal')
  @Operation({
    id: 'respiteRequests.decline',
    summary: 'Decline a request, with a reason',
    access: ANSWER_REQUESTS,
  })
  decline(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: respiteRefusalSchema }) body: RespiteRefusal,
  ) {
    return this.platform.db.transaction((tx) => declineRequest(tx, visit, id, body));
  }
}
