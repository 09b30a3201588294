import { can, pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import {
  familyLoginChangeSchema,
  homeLoginsSchema,
  invitationPreviewSchema,
  INVITE_LOGINS,
  inviteAllSchema,
  loginSchema,
  newFamilyLoginSchema,
  SECURE_LOGINS,
  unsentInvitationSchema,
} from '@hearth/gateway-contract';
import { CurrentVisit, type HomeVisit, type Visit } from '@hearth/server/access';
import { offsetOf, toPage } from '@hearth/server/database';
import { Operation, Problem } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import type { output } from 'zod';
import { createFamilyLogin, readHomeLogins } from './home-logins';
import { inviteAll, planInvitations, unsentInvitations } from './invitations';
import { changeLogin, getLogin } from './logins';
import { handOut } from './taking-over';

const access = INVITE_LOGINS;

@Controller()
export class HomeLoginsController {
  constructor(private readonly platform: Platform) {}

  @Get('providers/:providerId/logins')
  @Operation({
    id: 'logins.list',
    summary: "A home's logins, and its adults who have none",
    access,
    response: homeLoginsSchema,
  })
  list(@CurrentVisit() { home }: HomeVisit) {
    return readHomeLogins(this.platform.db.manager, home.id);
  }

  @Post('providers/:providerId/logins')
  @Operation({
    id: 'logins.create',
    summary: 'Give an adult of the home a login, and mail the invitation',
    access,
    response: loginSchema,
    status: 201,
  })
  create(
    @CurrentVisit() visit: HomeVisit,
    @Body({ schema: newFamilyLoginSchema }) body: output<typeof newFamilyLoginSchema>,
  ) {
    return this.platform.db.transaction(async (tx) => {
      await createFamilyLogin(tx, this.platform.secretKey, visit, body);
      return getLogin(tx, visit, body.id);
    });
  }

  @Put('providers/:providerId/logins/:id')
  @Operation({
    id: 'logins.change',
    summary: 'Correct a username or address. Once the login is in use, this takes logins:secure.',
    access,
    response: loginSchema,
  })
  change(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: familyLoginChangeSchema }) body: output<typeof familyLoginChangeSchema>,
  ) {
    return this.platform.db.transaction(async (tx) => {
      const { status, email } = await getLogin(tx, visit, id);
      // Whoever sets the address can take the login over by a reset link.
      if (
        status !== 'invited' &&
        status !== 'uninvited' &&
        !(status === 'ended' && body.email === null) &&
        !can(visit.caller, SECURE_LOGINS)
      ) {
        throw new Problem(403, 'This login is in use, so admin staff or IT must change it.');
      }
      if (body.email && body.email !== email) await handOut(tx, visit, visit.home.id);
      await changeLogin(tx, visit, id, body);
      return getLogin(tx, visit, id);
    });
  }

  @Get('invitations')
  @Operation({
    id: 'invitations.preview',
    summary: 'Who would be invited from the homes that have no login',
    access,
    response: invitationPreviewSchema,
  })
  async preview(@CurrentVisit() { reach }: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    const all = await planInvitations(this.platform.db.manager, reach);
    const items = all.slice(offsetOf(query), offsetOf(query) + query.pageSize);
    return {
      ...toPage(items, all.length, query),
      ready: all.filter(({ obstacle }) => !obstacle).length,
    };
  }

  @Get('invitations/unsent')
  @Operation({
    id: 'invitations.unsent',
    summary: "The families' invitations that wait, or were refused",
    access,
    response: pageOf(unsentInvitationSchema),
  })
  unsent(@CurrentVisit() { reach }: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    return unsentInvitations(this.platform.db.manager, reach, query);
  }

  @Post('invitations')
  @Operation({
    id: 'invitations.send',
    summary: 'Invite everyone that the preview has ready',
    access,
  })
  send(
    @CurrentVisit() visit: Visit,
    @Body({ schema: inviteAllSchema }) { ready }: output<typeof inviteAllSchema>,
  ) {
    return this.platform.db.transaction((tx) =>
      inviteAll(tx, this.platform.secretKey, visit, ready),
    );
  }
}
