import { MANAGE_AGENCY, pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import {
  newSealedCaseSchema,
  sealedCaseChangeSchema,
  sealedCaseSchema,
  type NewSealedCase,
  type SealedCaseChange,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { changeSeal, liftSeal, listSeals, sealCase } from './seals';

const access = MANAGE_AGENCY;

@Controller('sealed-cases')
export class SealsController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'sealedCases.list',
    summary: 'The sealed homes and children, the latest first',
    access,
    response: pageOf(sealedCaseSchema),
  })
  list(@CurrentVisit() visit: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listSeals(this.platform.db.manager, visit, query);
  }

  @Post()
  @Operation({ id: 'sealedCases.seal', summary: 'Limit a home or a child to named staff', access })
  seal(@CurrentVisit() visit: Visit, @Body({ schema: newSealedCaseSchema }) body: NewSealedCase) {
    return this.platform.db.transaction((tx) => sealCase(tx, visit, body));
  }

  @Put(':id')
  @Operation({
    id: 'sealedCases.change',
    summary: 'Change whom a seal names, and tell them',
    access,
  })
  change(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: sealedCaseChangeSchema }) body: SealedCaseChange,
  ) {
    return this.platform.db.transaction((tx) => changeSeal(tx, visit, id, body));
  }

  @Delete(':id')
  @Operation({
    id: 'sealedCases.lift',
    summary: 'Lift a seal, and tell those whom it named',
    access,
  })
  lift(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => liftSeal(tx, visit, id));
  }
}
