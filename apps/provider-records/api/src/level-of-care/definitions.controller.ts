import { definitionsSchema } from '@hearth/contracts';
import {
  CurrentVisit,
  found,
  Operation,
  Platform,
  receiveFile,
  sendFile,
  TakesFile,
  type Visit,
} from '@hearth/server';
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
    access: 'records:read',
    response: definitionsSchema,
  })
  async get() {
    return { file: await findDefinitions(this.platform.db.manager) };
  }

  @Get('file')
  @Operation({
    id: 'definitions.file',
    summary: 'Open the definitions PDF',
    access: 'records:read',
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
    access: 'records:edit',
    response: definitionsSchema,
  })
  async replace(@CurrentVisit() visit: Visit, @Req() request: FastifyRequest) {
    return { file: await replaceDefinitions(this.platform, visit, await receiveFile(request)) };
  }
}
