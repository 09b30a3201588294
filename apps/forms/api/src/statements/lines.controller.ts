import { pageOf } from '@hearth/contracts';
import {
  PAY_MILEAGE,
  restoreSchema,
  statementLineQuery,
  statementLineSchema,
  voidSchema,
  type StatementLineQuery,
} from '@hearth/forms-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import type { output } from 'zod';
import { listLines, setVoid } from './lines';

const access = PAY_MILEAGE;

@Controller('providers/:providerId/statement-lines')
export class LinesController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'statement-lines.list',
    summary: "A home's imported lines, the void ones too",
    access,
    response: pageOf(statementLineSchema),
  })
  list(
    @CurrentVisit() visit: HomeVisit,
    @Query({ schema: statementLineQuery }) query: StatementLineQuery,
  ) {
    return listLines(this.platform.db.manager, visit, query);
  }

  @Post(':id/void')
  @Operation({ id: 'statement-lines.void', summary: 'Take a line off its statement', access })
  void(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: voidSchema }) { version, reason }: output<typeof voidSchema>,
  ) {
    return this.platform.db.transaction((tx) => setVoid(tx, visit, id, version, reason));
  }

  @Post(':id/restore')
  @Operation({ id: 'statement-lines.restore', summary: 'Put a void line back', access })
  restore(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: restoreSchema }) { version }: output<typeof restoreSchema>,
  ) {
    return this.platform.db.transaction((tx) => setVoid(tx, visit, id, version, null));
  }
}
