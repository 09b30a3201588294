import {
  auditEntrySchema,
  auditFilter,
  auditQuery,
  pageOf,
  type AuditFilter,
  type PageQuery,
} from '@hearth/contracts';
import { csvDownload, CurrentVisit, Operation, Platform, type Visit } from '@hearth/server';
import { Controller, Get, Query } from '@nestjs/common';
import { exportAudit, searchAudit } from './search-audit';

@Controller('audit')
export class AuditController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'audit.search',
    summary: 'Search the audit trail, newest first',
    access: 'system:read',
    response: pageOf(auditEntrySchema),
  })
  search(
    @CurrentVisit() visit: Visit,
    @Query({ schema: auditQuery }) query: AuditFilter & PageQuery,
  ) {
    return searchAudit(this.platform.db.manager, visit, query);
  }

  @Get('export')
  @Operation({
    id: 'audit.export',
    summary: 'The same as CSV',
    access: 'system:read',
    response: 'file',
  })
  async export(@CurrentVisit() visit: Visit, @Query({ schema: auditFilter }) filter: AuditFilter) {
    return csvDownload('audit', await exportAudit(this.platform.db.manager, visit, filter));
  }
}
