import { pageOf } from '@hearth/contracts';
import {
  leadQuery,
  leadSchema,
  leadSourcesSchema,
  leadStepSchema,
  leadSummarySchema,
  WORK_LEADS,
  type LeadQuery,
  type LeadStep,
} from '@hearth/forms-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { sendFile } from '@hearth/server/files';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { countSources, listLeads, readLead, workLead } from './leads';

const access = WORK_LEADS;

@Controller()
export class LeadsController {
  constructor(private readonly platform: Platform) {}

  @Get('leads')
  @Operation({
    id: 'leads.list',
    summary: 'Leads, the open ones first',
    access,
    response: pageOf(leadSummarySchema),
  })
  list(@CurrentVisit() { reach }: Visit, @Query({ schema: leadQuery }) query: LeadQuery) {
    return listLeads(this.platform.db.manager, reach, query);
  }

  @Get('lead-sources')
  @Operation({
    id: 'leads.sources',
    summary: 'How many leads and homes each source has brought',
    access,
    response: leadSourcesSchema,
  })
  async sources(@CurrentVisit() { reach }: Visit) {
    return { items: await countSources(this.platform.db.manager, reach) };
  }

  @Get('leads/:id')
  @Operation({
    id: 'leads.get',
    summary: 'A lead with its answers and notes',
    access,
    response: leadSchema,
  })
  get(@CurrentVisit() { reach }: Visit, @Param('id') id: string) {
    return readLead(this.platform.db.manager, reach, id);
  }

  @Get('leads/:id/pdf')
  @Operation({ id: 'leads.pdf', summary: 'The referral as it came', access, response: 'file' })
  async pdf(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return sendFile(this.platform, visit, (await this.get(visit, id)).pdfId);
  }

  @Post('leads/:id/notes')
  @Operation({ id: 'leads.work', summary: 'Add a note, and set the state', access })
  work(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: leadStepSchema }) body: LeadStep,
  ) {
    return this.platform.db.transaction((tx) => workLead(tx, visit, id, body));
  }
}
