import {
  linkName,
  newRowSchema,
  pageOf,
  rowChangeSchema,
  rowQuerySchema,
  rowSchema,
  WITHHELD,
  type NewRow,
  type Permission,
  type RowChange,
  type RowQuery,
} from '@hearth/contracts';
import { Body, Controller, Get, Param, Patch, Post, Query, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import * as z from 'zod';
import { CurrentVisit, type RowVisit } from '../access/visit';
import { sendFile } from '../files/downloads';
import { Operation } from '../http/operation';
import { found, Problem } from '../http/problem';
import { Platform } from '../platform/platform';
import { scopes, type Scope } from './owners';
import { getRow, listRows } from './read-rows';
import type { SectionTable } from './section-table';
import { endEarlierRows, mendEarlierRow } from './succession';
import { changeRow, createRow } from './write-rows';

const ofSection = true;

const succeeding = {
  endsEarlier: z
    .boolean()
    .optional()
    .describe('Ends the one in force on the day that this one begins'),
};

function readController(table: SectionTable, { prefix, path, read: access }: Scope): Type {
  const { section, owner } = table;
  const { name, noun, title } = section;

  @ApiTags(title)
  @Controller(`${path}/${name}`)
  class ReadController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      id: `${prefix}${name}.list`,
      summary: `List a ${owner.noun}'s ${title.toLowerCase()}`,
      access,
      ofSection,
      response: pageOf(rowSchema(section)),
    })
    list(
      @CurrentVisit() visit: RowVisit,
      @Query({ schema: rowQuerySchema(section) }) query: RowQuery,
    ) {
      return listRows(this.platform.db.manager, table, visit, query);
    }

    @Get(':id')
    @Operation({
      id: `${prefix}${name}.get`,
      summary: `Read one ${noun}`,
      access,
      ofSection,
      response: rowSchema(section),
    })
    get(@CurrentVisit() visit: RowVisit, @Param('id') id: string) {
      return getRow(this.platform.db.manager, table, visit, id);
    }
  }
  return ReadController;
}

function writeController(table: SectionTable, path: string, access: Permission): Type {
  const { section } = table;
  const { name, noun, title } = section;
  const response = rowSchema(section);
  const schema = newRowSchema(section).extend(section.succeeds ? succeeding : {});

  @ApiTags(title)
  @Controller(`${path}/${name}`)
  class WriteController {
    constructor(private readonly platform: Platform) {}

    @Post()
    @Operation({
      id: `${name}.create`,
      summary: `Add one ${noun}`,
      access,
      ofSection,
      response,
      status: 201,
    })
    create(@CurrentVisit() visit: RowVisit, @Body({ schema }) { endsEarlier, ...body }: NewRow) {
      return this.platform.db.transaction(async (tx) => {
        await table.beforeWrite?.(tx, visit);
        const row = await createRow(tx, table, visit, body);
        if (endsEarlier) await endEarlierRows(tx, table, visit, row);
        return row;
      });
    }

    @Patch(':id')
    @Operation({
      id: `${name}.change`,
      summary: `Change one ${noun}, or ${section.voidedBy ? 'void it by giving a reason' : 'end it by giving an end date'}`,
      access,
      ofSection,
      response,
    })
    change(
      @CurrentVisit() visit: RowVisit,
      @Param('id') id: string,
      @Body({ schema: rowChangeSchema(section) }) body: RowChange,
    ) {
      return this.platform.db.transaction(async (tx) => {
        await table.beforeWrite?.(tx, visit);
        const was = section.succeeds && (await getRow(tx, table, visit, id));
        const row = await changeRow(tx, table, visit, id, body);
        if (was) await mendEarlierRow(tx, table, visit, was, row);
        return row;
      });
    }
  }
  return WriteController;
}

/** A row's `certificateId` is fetched at …/{id}/certificate, by whoever may see the row. */
function fileController(
  table: SectionTable,
  { prefix, path, read: access }: Scope,
  field: string,
): Type {
  const { name, noun, title } = table.section;
  const file = field.replace(/Id$/, '');

  @ApiTags(title)
  @Controller(`${path}/${name}/:id/${file}`)
  class FileController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      id: `${prefix}${name}.${file}`,
      summary: `Download the ${file} of one ${noun}`,
      access,
      ofSection,
      response: 'file',
    })
    async download(@CurrentVisit() visit: RowVisit, @Param('id') id: string) {
      const db = this.platform.db.manager;
      const row = await getRow(db, table, visit, id);
      if (await table.withholdsFile?.(db, visit, id)) throw new Problem(403, WITHHELD);
      return sendFile(this.platform, visit, String(found(row[field])), {
        name: String(row[linkName(field)]),
      });
    }
  }
  return FileController;
}

export function sectionControllers(table: SectionTable, scope: Scope = scopes.home): Type[] {
  const files = Object.entries(table.section.fields).filter(([, { kind }]) => kind === 'file');
  return [
    readController(table, scope),
    ...(scope.write ? [writeController(table, scope.path, scope.write)] : []),
    ...files.map(([field]) => fileController(table, scope, field)),
  ];
}
