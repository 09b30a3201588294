import { namesSchema, pageOf, pageQuery, READ_RECORDS, type PageQuery } from '@hearth/contracts';
import {
  batchSchema,
  claimSummarySchema,
  idSchema,
  newRateSchema,
  paidSchema,
  PAY_MILEAGE,
  rateFields,
  ratesSchema,
} from '@hearth/forms-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { servedStates } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import { Operation } from '@hearth/server/http';
import { placesIn } from '@hearth/server/places';
import { Platform } from '@hearth/server/platform';
import { checkFields } from '@hearth/server/sections';
import { csvDownload } from '@hearth/server/transfer';
import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import type { output } from 'zod';
import { batchCsv, listBatches, makeBatch, markPaid } from './batches';
import { StoredRate } from './entities';
import { listPayable } from './read-claims';

const access = PAY_MILEAGE;

@Controller()
export class PayingController {
  constructor(private readonly platform: Platform) {}

  @Get('towns')
  @Operation({
    id: 'towns.list',
    summary: 'The towns of the states that are served',
    access: READ_RECORDS,
    response: namesSchema,
  })
  async towns() {
    const places = await placesIn(await servedStates(this.platform.db.manager));
    return { items: places.townNames() };
  }

  @Get('rates')
  @Operation({
    id: 'rates.list',
    summary: 'Mileage rates, the latest first',
    access: READ_RECORDS,
    response: ratesSchema,
  })
  async rates() {
    return {
      items: await this.platform.db.manager.find(StoredRate, { order: { fromDate: 'DESC' } }),
    };
  }

  @Put('rates')
  @Operation({
    id: 'rates.set',
    summary: 'Set the rate from a day on. Submitted claims keep theirs until they are revised.',
    access,
  })
  setRate(
    @CurrentVisit() visit: Visit,
    @Body({ schema: newRateSchema }) { fromDate, dollars }: output<typeof newRateSchema>,
  ) {
    return this.platform.db.transaction(async (tx) => {
      await checkFields(tx, rateFields, visit, { fromDate, dollars });
      await tx.upsert(StoredRate, { fromDate, mills: Math.round(dollars * 1000) }, ['fromDate']);
      await audit(tx, visit, {
        action: 'settings.update',
        section: 'mileage rates',
        details: { fromDate, dollars },
      });
    });
  }

  @Get('payable')
  @Operation({
    id: 'batches.payable',
    summary: 'Approved claims that no batch has yet',
    access,
    response: pageOf(claimSummarySchema),
  })
  payable(@CurrentVisit() visit: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listPayable(this.platform.db.manager, visit, query);
  }

  @Get('batches')
  @Operation({
    id: 'batches.list',
    summary: 'Payment batches, the latest first',
    access,
    response: pageOf(batchSchema),
  })
  batches(@CurrentVisit() { reach }: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listBatches(this.platform.db.manager, reach, query);
  }

  @Post('batches')
  @Operation({ id: 'batches.make', summary: 'Gather every payable claim into a batch', access })
  make(@CurrentVisit() visit: Visit, @Body({ schema: idSchema }) { id }: output<typeof idSchema>) {
    return this.platform.db.transaction((tx) => makeBatch(tx, visit, id));
  }

  @Get('batches/:id/export')
  @Operation({
    id: 'batches.export',
    summary: 'A batch as CSV, for accounting',
    access,
    response: 'file',
  })
  async export(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    const { reference, csv } = await batchCsv(this.platform.db.manager, visit, id);
    return csvDownload(reference, csv);
  }

  @Post('batches/:id/paid')
  @Operation({
    id: 'batches.markPaid',
    summary: 'Mark a batch and its claims paid, and tell the families',
    access,
  })
  paid(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: paidSchema }) { paidOn }: output<typeof paidSchema>,
  ) {
    return this.platform.db.transaction((tx) => markPaid(tx, visit, id, paidOn));
  }
}
