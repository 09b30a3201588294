import { pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import {
  absenceSchema,
  ARRANGE_COVER,
  colleaguesSchema,
  publishedStaff,
  teamMemberSchema,
  type AbsenceForm,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { not, pick, plain, readAll, rowsOf, select } from '@hearth/server/database';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { endAbsence, listTeam, setAbsence } from './absences';

const access = ARRANGE_COVER;

@Controller()
export class TeamController {
  constructor(private readonly platform: Platform) {}

  @Get('colleagues')
  @Operation({
    id: 'colleagues.list',
    summary: 'The staff users who are not locked, to choose from',
    access,
    response: colleaguesSchema,
  })
  async colleagues() {
    const staff = rowsOf(publishedStaff);
    const unlocked = select(pick(staff, 'id', 'name', 'roles'))
      .from(staff)
      .where(not(staff.locked))
      .orderBy(plain(staff.name))
      .orderBy(staff.id);
    return { items: await readAll(this.platform.db.manager, unlocked) };
  }

  @Get('team')
  @Operation({
    id: 'team.list',
    summary: "The caller and their team, with who is away. An Admin's is every worker.",
    access,
    response: pageOf(teamMemberSchema),
  })
  list(@CurrentVisit() visit: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listTeam(this.platform.db.manager, visit, query);
  }

  @Put('team/:id/absence')
  @Operation({
    id: 'team.setAbsence',
    summary: 'Say when one of them is away, and who covers',
    access,
  })
  set(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: absenceSchema }) body: AbsenceForm,
  ) {
    return this.platform.db.transaction((tx) => setAbsence(tx, visit, id, body));
  }

  @Delete('team/:id/absence')
  @Operation({ id: 'team.endAbsence', summary: 'End an absence now, or call it off', access })
  end(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => endAbsence(tx, visit, id));
  }
}
