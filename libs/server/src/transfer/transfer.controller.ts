import { exportQuery, transferAccess, type Permission, type SheetFormat } from '@hearth/contracts';
import { Controller, Get, Query, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentVisit, type Visit } from '../access/visit';
import { CallerGone } from '../http/caller-gone';
import { Operation } from '../http/operation';
import { Platform } from '../platform/platform';
import type { SectionTable } from '../sections/section-table';
import { importsController } from './imports.controller';
import { exportDownload, templateDownload } from './sheet-download';

export function transferControllers(
  table: SectionTable,
  access: Permission = transferAccess(table.section),
): Type[] {
  const { name } = table.section;

  @ApiTags('Import and export')
  @Controller(`sections/${name}`)
  class TransferController {
    constructor(private readonly platform: Platform) {}

    private order(actor: Visit) {
      return { database: this.platform.database, section: name, actor };
    }

    @Get('export')
    @Operation({
      id: `${name}.export`,
      summary: `Export all ${name}`,
      access,
      ofSection: true,
      response: 'file',
    })
    export(
      @CurrentVisit() actor: Visit,
      @Query({ schema: exportQuery }) { format }: { format: SheetFormat },
      @CallerGone() gone: AbortSignal,
    ) {
      return exportDownload(this.order(actor), format, gone);
    }

    @Get('template')
    @Operation({
      id: `${name}.template`,
      summary: `An empty file of ${name}`,
      access,
      ofSection: true,
      response: 'file',
    })
    template(@Query({ schema: exportQuery }) { format }: { format: SheetFormat }) {
      return templateDownload(table, format);
    }
  }
  return [importsController(table, access), TransferController];
}
