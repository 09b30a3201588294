import { signingProofSchema } from '@hearth/agreements-contract';
import {
  ceremonySchema,
  passkeyProofRequest,
  signingSubjectSchema,
} from '@hearth/gateway-contract';
import { CurrentVisit, issueProof, type Visit } from '@hearth/server/access';
import { Operation, Problem } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Post } from '@nestjs/common';
import type { output } from 'zod';
import { Ceremonies } from '../passkeys/ceremonies';
import { Passkey } from '../passkeys/passkey.entity';

@Controller('account/passkey-proof')
export class PasskeyProofController {
  constructor(
    private readonly platform: Platform,
    private readonly ceremonies: Ceremonies,
  ) {}

  @Post('options')
  @Operation({
    id: 'account.passkeyProofOptions',
    summary: 'What a device needs to sign something with a passkey',
    access: 'signed-in',
    response: ceremonySchema,
  })
  options(
    @CurrentVisit() { caller: { id } }: Visit,
    @Body({ schema: signingSubjectSchema }) { subjectId }: output<typeof signingSubjectSchema>,
  ) {
    return this.ceremonies.askToUse(`sign ${subjectId} as ${id}`, id);
  }

  @Post()
  @Operation({
    id: 'account.passkeyProof',
    summary: 'Use a passkey to sign something',
    access: 'signed-in',
    response: signingProofSchema,
  })
  async prove(
    @CurrentVisit() { caller: { id } }: Visit,
    @Body({ schema: passkeyProofRequest })
    { subjectId, credential }: output<typeof passkeyProofRequest>,
  ) {
    const { db, secretKey } = this.platform;
    const passkey = await db.manager.findOneBy(Passkey, {
      userId: id,
      credentialId: credential.id,
    });
    if (!passkey) throw new Problem(400, 'This is not a passkey of your login.');
    await this.ceremonies.checkUsed(`sign ${subjectId} as ${id}`, passkey, credential);
    return { proof: issueProof(secretKey, id, subjectId, 'passkey') };
  }
}
