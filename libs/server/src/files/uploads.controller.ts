import { fileSchema, SEND_REQUESTS, type Permission } from '@hearth/contracts';
import { Controller, Post, Req, type Type } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { CurrentVisit, type RowVisit } from '../access/visit';
import { CallerGone } from '../http/caller-gone';
import { Operation, TakesFile } from '../http/operation';
import { Platform } from '../platform/platform';
import type { Accepted } from './accepted';
import { receiveFile, saveUpload } from './uploads';

export function uploadsController(
  id: string,
  path = 'providers/:providerId',
  access: Permission = SEND_REQUESTS,
  accepted?: Accepted,
): Type {
  @Controller(`${path}/files`)
  class UploadsController {
    constructor(private readonly platform: Platform) {}

    @Post()
    @TakesFile()
    @Operation({
      id: `${id}.upload`,
      summary: 'Upload a file, to attach to something by its id',
      access,
      response: fileSchema,
      status: 201,
    })
    async upload(
      @CurrentVisit() visit: RowVisit,
      @Req() request: FastifyRequest,
      @CallerGone() gone: AbortSignal,
    ) {
      const upload = { ...(await receiveFile(request)), gone, unattached: true };
      return saveUpload(this.platform, visit, upload, accepted);
    }
  }
  return UploadsController;
}
