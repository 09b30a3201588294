import { fileSchema } from '@hearth/contracts';
import { Controller, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { CurrentVisit, type HomeVisit } from '../access/visit';
import { Operation, TakesFile } from '../http/operation';
import { Platform } from '../platform/platform';
import { receiveFile, saveUpload } from './uploads';

@Controller('providers/:providerId/files')
export class UploadsController {
  constructor(private readonly platform: Platform) {}

  @Post()
  @TakesFile()
  @Operation({
    id: 'files.upload',
    summary: 'Upload a file, to attach to a request or a row by its id',
    access: 'requests:send',
    response: fileSchema,
    status: 201,
  })
  async upload(@CurrentVisit() visit: HomeVisit, @Req() request: FastifyRequest) {
    return saveUpload(this.platform, visit, await receiveFile(request));
  }
}
