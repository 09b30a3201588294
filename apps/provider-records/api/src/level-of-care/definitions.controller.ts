import { EDIT_RECORDS, READ_RECORDS } from '@hearth/contracts';
import { definitionsSchema } from '@hearth/provider-records-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { receiveFile, sendFile } from '@hearth/server/files';
import { found, Operation, TakesFile } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Put, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { findDefinitions, replaceDefinitions } from './definitions';

@Controller('level-of-care-definitions')
export class DefinitionsController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'definitions.get',
    summary: 'Whether staff have uploaded the level of care definitions',
    access: READ_RECORDS,
    response: definitionsSchema,
  })
  async get() {
    return { file: await findDefinitions(this.platform.db.manager) };
  }

  @Get('file')
  @Operation({
    id: 'definitions.file',
    summary: 'Open the definitions PDF',
    access: READ_RECORDS,
    response: 'file',
  })
  async open(@CurrentVisit() visit: Visit) {
    const { id } = found(await findDefinitions(this.platform.db.manager));
    return sendFile(this.platform, visit, id, { how: 'inline' });
  }

  @Put('file')
  @TakesFile()
  @Operation({
    id: 'definitions.replace',
    summary: 'Upload the definitions PDF, for all homes',
    access: EDIT_RECORDS,
    response: definitionsSchema,
  })
  async replace(@CurrentVisit() visit: Visit, @Req() request: FastifyRequest) {
    return { file: await replaceDefinitions(this.platform, visit, await receiveFile(request)) };
  }
}
