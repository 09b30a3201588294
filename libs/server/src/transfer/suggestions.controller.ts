import { importLimit, suggestedSectionsSchema, TRANSFER_RECORDS } from '@hearth/contracts';
import { Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { CurrentVisit, type Visit } from '../access/visit';
import { withScratchFile } from '../files/scratch-file';
import { receiveFile } from '../files/uploads';
import { CallerGone } from '../http/caller-gone';
import { Operation, TakesFile } from '../http/operation';
import { resultOf, transferThread } from './transfer-thread';

/** It reads no record, so one service answers for the sections of all. */
@ApiTags('Import and export')
@Controller('sections/suggestions')
export class SuggestionsController {
  @Post()
  @TakesFile()
  @Operation({
    id: 'sections.suggest',
    summary: "The sections that a file's columns fit best",
    access: TRANSFER_RECORDS,
    response: suggestedSectionsSchema,
  })
  async suggest(
    @CurrentVisit() { caller }: Visit,
    @Req() request: FastifyRequest,
    @CallerGone() signal: AbortSignal,
  ) {
    const { content } = await receiveFile(request, importLimit);
    return withScratchFile(content, async (file) => ({
      sections: await resultOf(
        transferThread.run('suggestFor', file, { signal, party: caller.id, transferList: [file] }),
      ),
    }));
  }
}
