import { passwordProofRequest, signingProofSchema } from '@hearth/agreements-contract';
import { CurrentVisit, issueProof, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Post } from '@nestjs/common';
import type { output } from 'zod';
import { SignIn } from '../sessions/sign-in';

/** Passwords stop at the gateway, so a service that needs one gets a proof instead. */
@Controller('account/password-proof')
export class PasswordProofController {
  constructor(
    private readonly platform: Platform,
    private readonly signIn: SignIn,
  ) {}

  @Post()
  @Operation({
    id: 'account.passwordProof',
    summary: 'Type your password to sign something. A wrong one counts as a wrong sign-in.',
    access: 'signed-in',
    response: signingProofSchema,
  })
  async prove(
    @CurrentVisit() visit: Visit,
    @Body({ schema: passwordProofRequest }) body: output<typeof passwordProofRequest>,
  ) {
    const { id } = await this.signIn.confirm(visit, body.password, 'password');
    const subjectId = body.subjectId.toLowerCase();
    return { proof: issueProof(this.platform.secretKey, id, subjectId, 'password') };
  }
}
