import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { exportQuery, importLimit, importQuery, importReportSchema } from '@hearth/contracts';
import type { Permission, SheetFormat } from '@hearth/contracts';
import { Controller, Get, Post, Query, Req, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { CurrentVisit, type Visit } from '../access/visit';
import { download } from '../files/downloads';
import { receiveFile } from '../files/uploads';
import { Operation, TakesFile } from '../http/operation';
import { Platform } from '../platform/platform';
import type { SectionTable } from '../sections/section-table';
import { csvDownload } from './csv';
import { writeSheet } from './export-section';
import { resultOf, transferThread } from './transfer-thread';

function sendSheet(name: string, format: SheetFormat, content: Buffer) {
  if (format === 'xlsx') {
    const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
    return download(Readable.from(content), `${name}.xlsx`, type);
  }
  return csvDownload(name, content);
}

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
      return { database: this.platform.database, section: name, actor };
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
    async export(
      @CurrentVisit() actor: Visit,
      @Query({ schema: exportQuery }) { format }: { format: SheetFormat },
    ) {
      const content = await transferThread.run('exportFile', { ...this.order(actor), format });
      return sendSheet(name, format, Buffer.from(resultOf(content)));
    }

    @Get('template')
    @Operation({
      id: `${name}.template`,
      summary: `An empty file of ${name}`,
      access,
      ofSection: true,
      response: 'file',
    })
    async template(@Query({ schema: exportQuery }) { format }: { format: SheetFormat }) {
      return sendSheet(`${name}-template`, format, await writeSheet(table, [], format));
    }
  }
  return TransferController;
}
