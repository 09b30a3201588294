import { sessionSchema } from '@hearth/contracts';
import { ceremonySchema, passkeySignInSchema } from '@hearth/gateway-contract';
import { Operation, Problem } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Ip, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { output } from 'zod';
import { User } from '../accounts/account.entities';
import { admissibleCaller, admit, refused } from '../sessions/admit';
import { Ceremonies } from './ceremonies';
import { Passkey } from './passkey.entity';

@Controller('session/passkey')
export class PasskeySignInController {
  constructor(
    private readonly platform: Platform,
    private readonly ceremonies: Ceremonies,
  ) {}

  @Get('options')
  @Operation({
    id: 'session.passkeyOptions',
    summary: 'What a device needs to sign in with a passkey',
    access: 'public',
    response: ceremonySchema,
  })
  options() {
    return this.ceremonies.askToUse('sign in');
  }

  @Post()
  @Operation({
    id: 'session.startWithPasskey',
    summary: 'Sign in with a passkey',
    access: 'public',
    response: sessionSchema,
  })
  async start(
    @Body({ schema: passkeySignInSchema }) body: output<typeof passkeySignInSchema>,
    @Ip() ip: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const db = this.platform.db.manager;
    const passkey = await db.findOneBy(Passkey, { credentialId: body.credential.id });
    if (!passkey)
      throw new Problem(
        401,
        'This passkey no longer works. Log in another way, and add a new one.',
      );
    await this.ceremonies
      .checkUsed('sign in', passkey, body.credential)
      .catch(async (error: unknown) => {
        throw error instanceof Problem ? await refused(db, ip, passkey.userId, error) : error;
      });
    const user = await db.findOneByOrFail(User, { id: passkey.userId });
    const caller = await admissibleCaller(db, user, ip);
    const admission = { caller, user, method: 'passkey', passkeyId: passkey.id } as const;
    return admit(this.platform, reply, admission, body.ownDevice);
  }
}
