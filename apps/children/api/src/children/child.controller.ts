import {
  children,
  overviewSchema,
  passportQuery,
  stayQuery,
  staySchema,
  type StayQuery,
} from '@hearth/children-contract';
import { activitySchema, pageOf, rowSchema, type Language } from '@hearth/contracts';
import { CurrentVisit, previousSignIn, type ChildVisit } from '@hearth/server/access';
import { lastChanges } from '@hearth/server/audit';
import { calendarDownload } from '@hearth/server/files';
import { CallerGone, Operation } from '@hearth/server/http';
import { sendPdf } from '@hearth/server/outbox';
import { Platform, translatorOf } from '@hearth/server/platform';
import { getRow, type Scope } from '@hearth/server/sections';
import { Controller, Get, Query, type Type } from '@nestjs/common';
import { overviewOf } from '../care/cards';
import { detailsFor } from '../care/who-sees';
import { appointmentTable } from '../calendar/appointment-table';
import { comingHearings, initialsOf } from '../court/court-dates';
import { passportOf } from '../passport/passport';
import { listStays } from '../placements/stays';
import { childTable, tables } from '../tables';

/** What is read of one child beyond the plain sections, by a home or by staff. */
export function childController({ prefix, path, read: access }: Scope): Type {
  @Controller(path)
  class ChildController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      id: `${prefix}children.get`,
      summary: "Read a child's details",
      access,
      response: rowSchema(children),
    })
    async get(@CurrentVisit() visit: ChildVisit) {
      const child = await getRow(this.platform.db.manager, childTable, visit, visit.child.id);
      return detailsFor(visit, child);
    }

    @Get('overview')
    @Operation({
      id: `${prefix}children.overview`,
      summary: 'What a carer needs first: allergies, barred contacts, what calms, who to call',
      access,
      response: overviewSchema,
    })
    overview(@CurrentVisit() visit: ChildVisit) {
      return overviewOf(this.platform.db.manager, visit);
    }

    @Get('placements')
    @Operation({
      id: `${prefix}placements.list`,
      summary: 'Placement history',
      access,
      response: pageOf(staySchema),
    })
    placements(@CurrentVisit() visit: ChildVisit, @Query({ schema: stayQuery }) query: StayQuery) {
      return listStays(this.platform.db.manager, visit, 'Primary', query);
    }

    @Get('respites')
    @Operation({
      id: `${prefix}respites.list`,
      summary: 'Respites used',
      access,
      response: pageOf(staySchema),
    })
    respites(@CurrentVisit() visit: ChildVisit, @Query({ schema: stayQuery }) query: StayQuery) {
      return listStays(this.platform.db.manager, visit, 'Respite', query);
    }

    @Get('activity')
    @Operation({
      id: `${prefix}children.activity`,
      summary: "The sections that changed since the caller's last sign-in",
      access,
      response: activitySchema,
    })
    async activity(@CurrentVisit() visit: ChildVisit) {
      const db = this.platform.db.manager;
      return {
        items: await lastChanges(
          db,
          [...tables, appointmentTable],
          visit,
          await previousSignIn(db, visit.caller),
        ),
      };
    }

    @Get('passport')
    @Operation({
      id: `${prefix}children.passport`,
      summary: 'One PDF for a doctor, school or respite home',
      access,
      response: 'file',
    })
    async passport(
      @CurrentVisit() visit: ChildVisit,
      @Query({ schema: passportQuery }) query: { language?: Language },
      @CallerGone() gone: AbortSignal,
    ) {
      const language = query.language ?? visit.caller.language ?? 'en';
      const passport = await passportOf(this.platform.db.manager, visit, language);
      return sendPdf(this.platform, visit, passport, gone);
    }

    @Get('court-calendar')
    @Operation({
      id: `${prefix}court-dates.calendar`,
      summary: 'Coming court dates as .ics',
      access,
      response: 'file',
    })
    async calendar(@CurrentVisit() visit: ChildVisit) {
      const hearings = await comingHearings(this.platform.db.manager, visit);
      const t = translatorOf(visit.caller.language ?? 'en');
      return calendarDownload(
        'court-dates',
        visit.home?.timeZone ?? visit.caller.agencyZone,
        hearings.map((one) => ({
          ...one,
          title: t('Court date for {{name}}', { name: initialsOf(visit.child.name) }),
        })),
      );
    }
  }
  return ChildController;
}
