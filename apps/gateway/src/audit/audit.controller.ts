import { pageOf, type PageQuery } from '@hearth/contracts';
import { auditEntrySchema, auditFilter, auditQuery, type AuditFilter } from '@hearth/domains';
import { READ_SYSTEM } from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { csvDownload } from '@hearth/server/transfer';
import { Controller, Get, Query } from '@nestjs/common';
import { exportAudit, searchAudit } from './search-audit';

@Controller('audit')
export class AuditController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'audit.search',
    summary: 'Search the audit trail, newest first',
    access: READ_SYSTEM,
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
    access: READ_SYSTEM,
    response: 'file',
  })
  async export(@CurrentVisit() visit: Visit, @Query({ schema: auditFilter }) filter: AuditFilter) {
    return csvDownload('audit', await exportAudit(this.platform.db.manager, visit, filter));
  }
}
