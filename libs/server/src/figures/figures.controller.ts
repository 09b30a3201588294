import {
  figureExportQuery,
  figureGroupsQuery,
  figureGroupsSchema,
  figureListSchema,
  figureRowSchema,
  figureRowsQuery,
  figuresQuery,
  pageOf,
  READ_FIGURES,
  type DeskName,
  type FigureExportQuery,
  type FigureGroupsQuery,
  type FigureName,
  type FigureRowsQuery,
  type FiguresQuery,
} from '@hearth/contracts';
import { Controller, Get, Query, type Type } from '@nestjs/common';
import { CurrentVisit, type Visit } from '../access/visit';
import { CallerGone } from '../http/caller-gone';
import { Operation } from '../http/operation';
import { found } from '../http/problem';
import { Platform } from '../platform/platform';
import { listRows, rowsDownload } from './list-rows';
import { measure, measureGroups } from './measure';
import type { FigureSource } from './source';

const access = READ_FIGURES;

/** A service's own figures. The gateway merges the first list with the other services'. */
export function figuresController(service: DeskName, sources: FigureSource[]): Type {
  const sourceOf = ({ figure }: { figure: FigureName }) =>
    found(sources.find((one) => one.figure === figure));

  @Controller('figures')
  class FiguresController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      id: `${service}.figures`,
      summary: "This service's figures of a month",
      access,
      response: figureListSchema,
    })
    async list(@CurrentVisit() visit: Visit, @Query({ schema: figuresQuery }) query: FiguresQuery) {
      // One after another, so that a report takes one of the pool's connections.
      const items = [];
      for (const source of sources)
        items.push(await measure(this.platform.db.manager, source, visit, query));
      return { items };
    }

    @Get('groups')
    @Operation({
      id: `${service}.figureGroups`,
      summary: 'One figure by month, team, worker or county',
      access,
      response: figureGroupsSchema,
    })
    async groups(
      @CurrentVisit() visit: Visit,
      @Query({ schema: figureGroupsQuery }) query: FigureGroupsQuery,
    ) {
      return {
        items: await measureGroups(this.platform.db.manager, sourceOf(query), visit, query),
      };
    }

    @Get('rows')
    @Operation({
      id: `${service}.figureRows`,
      summary: 'The rows behind one figure of a month',
      access,
      response: pageOf(figureRowSchema),
    })
    rows(@CurrentVisit() visit: Visit, @Query({ schema: figureRowsQuery }) query: FigureRowsQuery) {
      return listRows(this.platform.db.manager, sourceOf(query), visit, query);
    }

    @Get('export')
    @Operation({
      id: `${service}.figureExport`,
      summary: 'Download the rows behind one figure of a month',
      access,
      response: 'file',
    })
    download(
      @CurrentVisit() visit: Visit,
      @Query({ schema: figureExportQuery }) query: FigureExportQuery,
      @CallerGone() gone: AbortSignal,
    ) {
      return rowsDownload(this.platform.db.manager, sourceOf(query), visit, query, gone);
    }
  }
  return FiguresController;
}
