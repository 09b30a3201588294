import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { HANDLE_AGREEMENTS, verdictSchema, type Verdict } from '@hearth/agreements-contract';
import { CurrentVisit, reachesCase, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { receiveFile } from '@hearth/server/files';
import { Operation, Problem, TakesFile } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { StoredAgreement } from '../agreements/entities';
import { referenceOf } from '../agreements/read-agreements';

@Controller('verification')
export class VerifyController {
  constructor(private readonly platform: Platform) {}

  @Post()
  @TakesFile()
  @Operation({
    id: 'agreements.verify',
    summary: 'Learn whether a PDF is exactly one that is on file. It is not kept.',
    access: HANDLE_AGREEMENTS,
    response: verdictSchema,
  })
  async verify(@CurrentVisit() visit: Visit, @Req() request: FastifyRequest): Promise<Verdict> {
    const db = this.platform.db.manager;
    const hash = createHash('sha256');
    await pipeline((await receiveFile(request)).content, hash);
    const sha256 = hash.digest('hex');
    const same = await db.findOneBy(StoredAgreement, { sealedSha256: sha256 });
    if (same && !reachesCase(visit.reach, same.providerId, same.childId))
      throw new Problem(
        403,
        'This PDF is not of an agreement that you can open. Ask admin staff to check it.',
      );

    await audit(db, visit, {
      action: 'agreement.verify',
      providerId: same?.providerId,
      childId: same?.childId,
      subjectId: same?.id,
    });
    const match = same && {
      ...same,
      reference: referenceOf(same),
      completedAt: same.movedAt.toISOString(),
    };
    return { sha256, match };
  }
}
