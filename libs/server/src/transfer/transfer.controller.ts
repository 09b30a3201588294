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
import { exportSection, writeSheet } from './export-section';
import { importSection } from './import-section';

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
      return importSection(this.platform.db, table, await buffer(content), { actor, dryRun });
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
      const content = await exportSection(this.platform.db.manager, table, actor, format);
      return sendSheet(name, format, content);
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
