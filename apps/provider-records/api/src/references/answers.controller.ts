import {
  referenceAnswerSchema,
  referenceAskedSchema,
  referenceLinkSchema,
  referenceRefusalSchema,
  type ReferenceAnswer,
  type ReferenceLink,
  type ReferenceRefusal,
} from '@hearth/provider-records-contract';
import { Limiter, type Actor } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { answerReference, declineReference, openLink } from './answer';

/** The token is in the body, where no proxy logs it. */
@Controller('references')
export class ReferenceAnswersController {
  private readonly visitors: Limiter;

  constructor(private readonly platform: Platform) {
    this.visitors = new Limiter(platform.db, 'reference', 60);
  }

  private async asVisitor<Result>(
    { visitorIp: ip = '' }: FastifyRequest,
    work: (tx: Db, visitor: Actor) => Promise<Result>,
  ) {
    await this.visitors.take(ip);
    return this.platform.db.transaction((tx) => work(tx, { caller: null, ip }));
  }

  @Post('link')
  @Operation({
    id: 'references.open',
    summary: "Whom a reference's link is about. This does not use it up.",
    access: 'public',
    response: referenceAskedSchema,
  })
  open(@Req() request: FastifyRequest, @Body({ schema: referenceLinkSchema }) body: ReferenceLink) {
    return this.asVisitor(request, (tx) => openLink(tx, body.token));
  }

  @Post('answer')
  @Operation({ id: 'references.answer', summary: 'Give a reference', access: 'public' })
  answer(
    @Req() request: FastifyRequest,
    @Body({ schema: referenceAnswerSchema }) body: ReferenceAnswer,
  ) {
    return this.asVisitor(request, (tx, visitor) => answerReference(tx, visitor, body));
  }

  @Post('refusal')
  @Operation({ id: 'references.decline', summary: 'Decline to give one', access: 'public' })
  decline(
    @Req() request: FastifyRequest,
    @Body({ schema: referenceRefusalSchema }) body: ReferenceRefusal,
  ) {
    return this.asVisitor(request, (tx, visitor) => declineReference(tx, visitor, body));
  }
}
