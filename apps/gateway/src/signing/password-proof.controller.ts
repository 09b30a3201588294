import { passwordProofRequest, passwordProofSchema } from '@hearth/contracts';
import { CurrentVisit, Operation, Platform, provePassword, type Visit } from '@hearth/server';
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
    response: passwordProofSchema,
  })
  async prove(
    @CurrentVisit() visit: Visit,
    @Body({ schema: passwordProofRequest }) body: output<typeof passwordProofRequest>,
  ) {
    const { id } = await this.signIn.confirm(visit, body.password, 'password');
    return { proof: provePassword(this.platform.secretKey, id, body.subjectId.toLowerCase()) };
  }
}
