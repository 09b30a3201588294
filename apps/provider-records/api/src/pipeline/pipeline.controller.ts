import {
  gridExportQuery,
  gridQuery,
  gridSchema,
  pipelineQuery,
  pipelineSchema,
  READ_CHECKS as access,
  type GridExportQuery,
  type GridQuery,
  type PipelineQuery,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { CallerGone, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { readPipeline } from './applicants';
import { gridDownload } from './export-grid';
import { readGrid } from './grid';

@Controller('licensing')
export class PipelineController {
  constructor(private readonly platform: Platform) {}

  @Get('pipeline')
  @Operation({
    id: 'licensing.pipeline',
    summary: 'License applications by stage, the longest wait first',
    access,
    response: pipelineSchema,
  })
  pipeline(@CurrentVisit() visit: Visit, @Query({ schema: pipelineQuery }) query: PipelineQuery) {
    return readPipeline(this.platform.db.manager, visit, query);
  }

  @Get('grid')
  @Operation({
    id: 'licensing.grid',
    summary: 'Homes by requirements, the worst first',
    access,
    response: gridSchema,
  })
  grid(@CurrentVisit() visit: Visit, @Query({ schema: gridQuery }) query: GridQuery) {
    return readGrid(this.platform.db.manager, visit, query);
  }

  @Get('grid/export')
  @Operation({
    id: 'licensing.exportGrid',
    summary: 'The same as CSV or a workbook, with a row for each item',
    access,
    response: 'file',
  })
  export(
    @CurrentVisit() visit: Visit,
    @Query({ schema: gridExportQuery }) query: GridExportQuery,
    @CallerGone() gone: AbortSignal,
  ) {
    return gridDownload(this.platform.db.manager, visit, query, gone);
  }
}
