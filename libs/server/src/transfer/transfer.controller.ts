import { buffer } from 'node:stream/consumers';
import { exportQuery, importLimit, importQuery, importReportSchema } from '@hearth/contracts';
import type { Permission, SheetFormat } from '@hearth/contracts';
import { Controller, Get, Post, Query, Req, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { CurrentVisit, type Visit } from '../access/visit';
import { receiveFile } from '../files/uploads';
import { CallerGone } from '../http/caller-gone';
import { Operation, TakesFile } from '../http/operation';
import { Platform } from '../platform/platform';
import type { SectionTable } from '../sections/section-table';
import { exportDownload, templateDownload } from './sheet-download';
import { resultOf, transferThread } from './transfer-thread';

export function transferController(
  table: SectionTable,
  access: Permission = 'records:transfer',
): Type {
  const { name } = table.section;

  @ApiTags('Import and export')
  @Controller(`sections/${name}`)
  class TransferController {
    constructor(private readonly platform: Platform) {}

    private order(actor: Visit) {
      return { databaseUrl: this.platform.databaseUrl, section: name, actor };
    }

    @Post('import')
    @TakesFile()
    @Operation({
      id: `${name}.import`,
      summary: `Import ${name} from CSV or .xlsx. With any bad row, nothing is saved.`,
      access,
      ofSection: true,
      response: importReportSchema,
    })
    async import(
      @CurrentVisit() actor: Visit,
      @Req() request: FastifyRequest,
      @Query({ schema: importQuery }) { dryRun }: { dryRun: boolean },
    ) {
      const { content } = await receiveFile(request, importLimit);
      const bytes = await buffer(content);
      return resultOf(
        await transferThread.run('importFile', { ...this.order(actor), bytes, dryRun }),
      );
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
  return TransferController;
}
