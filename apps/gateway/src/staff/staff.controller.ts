import { MANAGE_AGENCY, pageOf } from '@hearth/contracts';
import {
  newStaffUserSchema,
  staffQuery,
  staffUserChangeSchema,
  staffUserSchema,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { hasWords, plain, queryPage, rowsOf } from '@hearth/server/database';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { sql } from 'kysely';
import type { output } from 'zod';
import { User } from '../accounts/account.entities';
import { changeStaffUser, getStaffUser, inviteStaffUser, staffUsers } from './staff-users';

const access = MANAGE_AGENCY;

@Controller('staff-users')
export class StaffController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'staffUsers.list',
    summary: 'Find staff users',
    access,
    response: pageOf(staffUserSchema),
  })
  list(
    @CurrentVisit() { reach }: Visit,
    @Query({ schema: staffQuery }) query: output<typeof staffQuery>,
  ) {
    const user = rowsOf(User);
    const staff = staffUsers(reach, user)
      .where(
        hasWords(sql`concat_ws(' ', ${user.name}, ${user.username}, ${user.email})`, query.search),
      )
      .orderBy(user.locked)
      .orderBy(plain(user.name))
      .orderBy(user.id);
    return queryPage(this.platform.db.manager, staff, query);
  }

  @Get(':id')
  @Operation({
    id: 'staffUsers.get',
    summary: 'Read one staff user',
    access,
    response: staffUserSchema,
  })
  get(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return getStaffUser(this.platform.db.manager, visit, id);
  }

  @Post()
  @Operation({
    id: 'staffUsers.invite',
    summary: 'Add a staff user, and mail the invitation',
    access,
    response: staffUserSchema,
    status: 201,
  })
  invite(
    @CurrentVisit() visit: Visit,
    @Body({ schema: newStaffUserSchema }) body: output<typeof newStaffUserSchema>,
  ) {
    return this.platform.db.transaction(async (tx) => {
      await inviteStaffUser(tx, this.platform.secretKey, visit, body);
      return getStaffUser(tx, visit, body.id);
    });
  }

  @Put(':id')
  @Operation({
    id: 'staffUsers.change',
    summary: "Change a staff user's name, address, roles or supervisor, or what an auditor reads",
    access,
    response: staffUserSchema,
  })
  change(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: staffUserChangeSchema }) body: output<typeof staffUserChangeSchema>,
  ) {
    return this.platform.db.transaction(async (tx) => {
      await changeStaffUser(tx, visit, id, body);
      return getStaffUser(tx, visit, id);
    });
  }
}
