import {
  activitySchema,
  BROWSE_HOMES,
  calendarDate,
  EDIT_RECORDS,
  newRowSchema,
  pageOf,
  READ_RECORDS,
  rowChangeSchema,
  rowSchema,
  type NewRow,
  type RowChange,
} from '@hearth/contracts';
import {
  AGREE_TO_MAIL,
  homeQuery,
  homeSummarySchema,
  profileSchema,
  providers,
  type HomeQuery,
} from '@hearth/provider-records-contract';
import {
  agencyToday,
  CurrentVisit,
  findHome,
  reachesHome,
  type HomeVisit,
  type Visit,
} from '@hearth/server/access';
import { lastChanges } from '@hearth/server/audit';
import { lockFor } from '@hearth/server/database';
import { idInUse, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { changeRow, createRow, getRow } from '@hearth/server/sections';
import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import * as z from 'zod';
import { homes, tables } from '../tables';
import { assignFirstWorker } from '../workers/staff-workers';
import { findHomes } from './find-homes';
import { readProfile } from './profile';

const homeRow = rowSchema(providers).meta({ id: 'ProvidersRow' });

const newHome = newRowSchema(providers).extend({
  workerUserId: z.uuid().nullish().describe('The staff user who is its worker'),
  workerSince: calendarDate().nullish().describe('From when. Without it, from today.'),
});

@Controller('providers')
export class HomesController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'providers.list',
    summary: 'Find homes by name, number, type or worker',
    access: BROWSE_HOMES,
    response: pageOf(homeSummarySchema),
  })
  list(@CurrentVisit() visit: Visit, @Query({ schema: homeQuery }) query: HomeQuery) {
    return findHomes(this.platform.db.manager, visit, query);
  }

  @Post()
  @Operation({
    id: 'providers.create',
    summary: 'Add a home',
    access: EDIT_RECORDS,
    response: homeRow,
    status: 201,
  })
  create(
    @CurrentVisit() visit: Visit,
    @Body({ schema: newHome }) { workerUserId, workerSince, ...body }: NewRow,
  ) {
    return this.platform.db.transaction(async (tx) => {
      if (!reachesHome(visit.reach, body.id.toLowerCase())) throw idInUse();
      const row = await createRow(
        tx,
        homes,
        { ...visit, home: { id: body.id, today: agencyToday(visit) } },
        body,
      );
      if (workerUserId)
        await assignFirstWorker(
          tx,
          { ...visit, home: await findHome(tx, row.id) },
          String(workerUserId),
          workerSince,
        );
      return row;
    });
  }

  @Get(':providerId')
  @Operation({
    id: 'providers.get',
    summary: "Read a home's own details and account information",
    access: READ_RECORDS,
    response: homeRow,
  })
  get(@CurrentVisit() visit: HomeVisit) {
    return getRow(this.platform.db.manager, homes, visit, visit.home.id);
  }

  @Patch(':providerId')
  @Operation({
    id: 'providers.change',
    summary: 'Change a home, or close it by giving an end date',
    access: EDIT_RECORDS,
    response: homeRow,
  })
  change(
    @CurrentVisit() visit: HomeVisit,
    @Body({ schema: rowChangeSchema(providers) }) body: RowChange,
  ) {
    return this.platform.db.transaction((tx) => changeRow(tx, homes, visit, visit.home.id, body));
  }

  @Post(':providerId/mail-consent')
  @Operation({
    id: 'providers.agreeToMail',
    summary: 'Agree to agency email for the home, unless it already has',
    access: AGREE_TO_MAIL,
  })
  agreeToMail(@CurrentVisit() visit: HomeVisit) {
    const { id, today } = visit.home;
    return this.platform.db.transaction(async (tx) => {
      await lockFor(tx, id);
      const { version, emailConsentDate } = await getRow(tx, homes, visit, id);
      if (!emailConsentDate)
        await changeRow(tx, homes, visit, id, { version, emailConsentDate: today });
    });
  }

  @Get(':providerId/profile')
  @Operation({
    id: 'providers.profile',
    summary: 'The license, addresses and worker in force today',
    access: READ_RECORDS,
    response: profileSchema,
  })
  profile(@CurrentVisit() visit: HomeVisit) {
    return readProfile(this.platform.db.manager, visit);
  }

  @Get(':providerId/activity')
  @Operation({
    id: 'providers.activity',
    summary: 'When each section last changed',
    access: READ_RECORDS,
    response: activitySchema,
  })
  async activity(@CurrentVisit() visit: HomeVisit) {
    return { items: await lastChanges(this.platform.db.manager, tables, visit) };
  }
}
