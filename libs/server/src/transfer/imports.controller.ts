import { Readable } from 'node:stream';
import {
  importChoice,
  importLimit,
  importQuery,
  importReportSchema,
  importRowsQuery,
  importRowsSchema,
  importUndoSchema,
  lastImportSchema,
  type ImportQuery,
  type PageQuery,
  type Permission,
} from '@hearth/contracts';
import { Body, Controller, Get, Post, Query, Req, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { CurrentVisit, type Visit } from '../access/visit';
import { audit } from '../audit/audit';
import { offsetOf, toPage } from '../database/paging';
import { receiveFile } from '../files/uploads';
import { CallerGone } from '../http/caller-gone';
import { Operation, TakesFile } from '../http/operation';
import { Problem } from '../http/problem';
import { Platform } from '../platform/platform';
import type { SectionTable } from '../sections/section-table';
import { csvDownload } from './csv';
import { lastImport } from './import-log';
import { ImportRun } from './import.entities';
import { readPreview } from './preview';
import { reportFile } from './report-file';
import { withScratchFile } from '../files/scratch-file';
import { resultOf, transferThread } from './transfer-thread';

type Choice = { importId?: string };

export function importsController(table: SectionTable, access: Permission): Type {
  const { name: section } = table.section;
  const common = { access, ofSection: true };

  @ApiTags('Import and export')
  @Controller(`sections/${section}/import`)
  class ImportsController {
    constructor(private readonly platform: Platform) {}

    private order(actor: Visit) {
      return { database: this.platform.database, section, actor };
    }

    private async chosen({ importId: id }: Choice) {
      const where = id ? { section, id } : { section, saved: true };
      const run = await this.platform.db.manager.findOneBy(ImportRun, where);
      if (id && !run)
        throw new Problem(404, 'This preview is no longer kept. Choose the file again.');
      return run;
    }

    @Post()
    @TakesFile()
    @Operation({
      ...common,
      id: `${section}.import`,
      summary: `Import ${section} from CSV or a workbook. With any bad row, nothing is saved.`,
      response: importReportSchema,
    })
    async import(
      @CurrentVisit() actor: Visit,
      @Req() request: FastifyRequest,
      @Query({ schema: importQuery }) query: ImportQuery,
      @CallerGone() signal: AbortSignal,
    ) {
      const { name: fileName, content } = await receiveFile(request, importLimit);
      return withScratchFile(content, async (file) => {
        const order = { ...query, ...this.order(actor), file, fileName };
        const terms = { signal, party: actor.caller.id, transferList: [file] };
        return resultOf(transferThread.run('importFile', order, terms));
      });
    }

    @Get('last')
    @Operation({
      ...common,
      id: `${section}.lastImport`,
      summary: `The last import that changed ${section}`,
      response: lastImportSchema,
    })
    async last() {
      return { last: await lastImport(this.platform.db.manager, section) };
    }

    @Get('rows')
    @Operation({
      ...common,
      id: `${section}.importRows`,
      summary: `The ${section} that an import or a dry run adds and changes`,
      response: importRowsSchema,
    })
    async rows(
      @CurrentVisit() { reach }: Visit,
      @Query({ schema: importRowsQuery }) query: PageQuery & Choice,
    ) {
      const run = await this.chosen(query);
      if (!run) return toPage([], 0, query);
      const { manager } = this.platform.db;
      const items = await readPreview(
        manager,
        table,
        reach,
        run.id,
        offsetOf(query),
        query.pageSize,
      );
      return toPage(items, run.created + run.updated, query);
    }

    @Get('report')
    @Operation({
      ...common,
      id: `${section}.importReport`,
      summary: 'All those rows as CSV or, for a refused file, all its errors',
      response: 'file',
    })
    async report(@CurrentVisit() actor: Visit, @Query({ schema: importChoice }) query: Choice) {
      const { manager } = this.platform.db;
      const run = await this.chosen(query);
      await audit(manager, actor, { action: 'section.report', section });
      return csvDownload(
        `${section}-report`,
        Readable.from(reportFile(manager, table, actor.reach, run?.id)),
      );
    }

    @Post('undo')
    @Operation({
      ...common,
      id: `${section}.undoImport`,
      summary: 'Undo the last import, for the rows that nobody has touched since',
      response: lastImportSchema,
    })
    async undo(
      @CurrentVisit() actor: Visit,
      @Body({ schema: importUndoSchema }) { importId }: Required<Choice>,
      @CallerGone() signal: AbortSignal,
    ) {
      const order = { ...this.order(actor), importId };
      const terms = { signal, party: actor.caller.id };
      return { last: await resultOf(transferThread.run('undoFile', order, terms)) };
    }
  }
  return ImportsController;
}
