import {
  newRowSchema,
  pageOf,
  rowChangeSchema,
  rowQuerySchema,
  rowSchema,
  type NewRow,
  type RowChange,
  type RowQuery,
} from '@hearth/contracts';
import { Body, Controller, Get, Param, Patch, Post, Query, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { pascalCase } from 'change-case';
import { CurrentVisit, type HomeVisit } from '../access/visit';
import { sendFile } from '../files/downloads';
import { Operation } from '../http/operation';
import { found } from '../http/problem';
import { Platform } from '../platform/platform';
import { getRow, listRows } from './read-rows';
import type { SectionTable } from './section-table';
import { changeRow, createRow } from './write-rows';

function rowsController(table: SectionTable): Type {
  const { section } = table;
  const { name, noun, title } = section;
  const row = rowSchema(section).meta({ id: `${pascalCase(name)}Row` });

  @ApiTags(title)
  @Controller(`providers/:providerId/${name}`)
  class RowsController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      id: `${name}.list`,
      summary: `List a home's ${title.toLowerCase()}`,
      access: 'records:read',
      response: pageOf(row),
    })
    list(
      @CurrentVisit() visit: HomeVisit,
      @Query({ schema: rowQuerySchema(section) }) query: RowQuery,
    ) {
      return listRows(this.platform.db.manager, table, visit, query);
    }

    @Get(':id')
    @Operation({
      id: `${name}.get`,
      summary: `Read one ${noun}`,
      access: 'records:read',
      response: row,
    })
    get(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
      return getRow(this.platform.db.manager, table, visit, id);
    }

    @Post()
    @Operation({
      id: `${name}.create`,
      summary: `Add one ${noun}`,
      access: 'records:edit',
      response: row,
      status: 201,
    })
    create(
      @CurrentVisit() visit: HomeVisit,
      @Body({ schema: newRowSchema(section) }) body: NewRow,
    ) {
      return this.platform.db.transaction((tx) => createRow(tx, table, visit, body));
    }

    @Patch(':id')
    @Operation({
      id: `${name}.change`,
      summary: `Change one ${noun}, or end it by giving an end date`,
      access: 'records:edit',
      response: row,
    })
    change(
      @CurrentVisit() visit: HomeVisit,
      @Param('id') id: string,
      @Body({ schema: rowChangeSchema(section) }) body: RowChange,
    ) {
      return this.platform.db.transaction((tx) => changeRow(tx, table, visit, id, body));
    }
  }
  return RowsController;
}

/** A row's `certificateId` is fetched at …/{id}/certificate, by whoever may see the row. */
function rowFileController(table: SectionTable, field: string): Type {
  const { name, noun, title } = table.section;
  const file = field.replace(/Id$/, '');

  @ApiTags(title)
  @Controller(`providers/:providerId/${name}/:id/${file}`)
  class RowFileController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      id: `${name}.${file}`,
      summary: `Download the ${file} of one ${noun}`,
      access: 'records:read',
      response: 'file',
    })
    async download(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
      const row = await getRow(this.platform.db.manager, table, visit, id);
      return sendFile(this.platform, visit, String(found(row[field])));
    }
  }
  return RowFileController;
}

export function sectionControllers(table: SectionTable): Type[] {
  const files = Object.entries(table.section.fields).filter(([, { kind }]) => kind === 'file');
  return [rowsController(table), ...files.map(([field]) => rowFileController(table, field))];
}
