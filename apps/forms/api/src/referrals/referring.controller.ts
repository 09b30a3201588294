import { addHours } from 'date-fns/addHours';
import { referenceSchema, SEND_REQUESTS, type Values } from '@hearth/contracts';
import {
  challengeSchema,
  homeReferralSchema,
  publicReferralSchema,
  referralForms,
  type ReferralKind,
  type VisitorProof,
} from '@hearth/forms-contract';
import { CurrentVisit, Limiter, type HomeVisit } from '@hearth/server/access';
import { Operation, Problem } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Post, Req, type Type } from '@nestjs/common';
import { createChallenge, verifySolution } from 'altcha-lib/v1';
import type { FastifyRequest } from 'fastify';
import { refer } from './refer';

/** About a second of a phone's time, spent while its owner types. */
const LARGEST_NUMBER = 20_000;
const CHALLENGE_HOURS = 3;

const keyOf = ({ secretKey }: Platform) => `proof of work ${secretKey}`;

@Controller()
export class ReferringController {
  constructor(private readonly platform: Platform) {}

  @Get('referrals/challenge')
  @Operation({
    id: 'referrals.challenge',
    summary: 'An ALTCHA proof of work, to solve and send with one referral',
    access: 'public',
    response: challengeSchema,
  })
  challenge() {
    return createChallenge({
      hmacKey: keyOf(this.platform),
      maxnumber: LARGEST_NUMBER,
      expires: addHours(Date.now(), CHALLENGE_HOURS),
    });
  }

  @Post('providers/:providerId/referrals')
  @Operation({
    id: 'referrals.fromHome',
    summary: 'Refer a family, from a home',
    access: SEND_REQUESTS,
    response: referenceSchema,
    status: 201,
    ofSection: true,
  })
  fromHome(
    @CurrentVisit() visit: HomeVisit,
    @Body({ schema: homeReferralSchema(referralForms['power-of-you']) })
    { id, ...answers }: { id: string },
  ) {
    return this.platform.db.transaction((tx) =>
      refer(tx, visit, { id, kind: 'power-of-you', answers: answers as Values }),
    );
  }
}

export function referralController(kind: ReferralKind): Type {
  @Controller(`referrals/${kind}`)
  class ReferralController {
    private readonly senders: Limiter;

    constructor(private readonly platform: Platform) {
      this.senders = new Limiter(platform.db, 'referral', 10);
    }

    @Post()
    @Operation({
      id: `referrals.${kind}`,
      summary: `${referralForms[kind].title}, from a visitor`,
      access: 'public',
      response: referenceSchema,
      status: 201,
      ofSection: true,
    })
    async send(
      @Req() { visitorIp: ip = '' }: FastifyRequest,
      @Body({ schema: publicReferralSchema(referralForms[kind]) })
      { id, proof, website, ...answers }: VisitorProof,
    ) {
      await this.senders.take(ip);
      if (website || !(await verifySolution(proof, keyOf(this.platform))))
        throw new Problem(
          422,
          'We could not tell that a person sent this. Send it again, or call us.',
        );
      return this.platform.db.transaction((tx) =>
        refer(
          tx,
          { caller: null, ip },
          { id, kind, answers: answers as Values, challenge: proof.challenge },
        ),
      );
    }
  }
  return ReferralController;
}
